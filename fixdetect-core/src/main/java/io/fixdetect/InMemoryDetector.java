package io.fixdetect;

import static java.util.Objects.requireNonNull;

import io.fixdetect.decision.Decisions;
import io.fixdetect.evaluation.Announcer;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.gate.Preview;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.state.JobState;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

final class InMemoryDetector implements FixDetector, Judge {

    private final TestCatalog catalog = new TestCatalog();
    private final SeenReports seen = SeenReports.inMemory();
    private final Map<String, Build> facts = new HashMap<>();
    private final Map<String, Optional<Announcer.Published>> published = new HashMap<>();
    private final Tracker tracker;
    private SymptomCache symptoms = new SymptomCache();
    private volatile CodeOwners owners = CodeOwners.NONE;
    private long latestOrder = Long.MIN_VALUE;

    InMemoryDetector(Settings settings) {
        Decisions none = new Decisions(List.of(), settings.confidence());
        tracker = new Tracker(
                new Tracker.Inputs(settings, catalog, none, id -> requireNonNull(facts.get(id)), () -> owners),
                new JobState(JobState.SavedRows.NONE));
    }

    @Override
    public synchronized BuildReview record(Build build) {
        if (build.order() < latestOrder || facts.containsKey(build.id())) {
            throw new IllegalArgumentException(
                    "build " + build.id() + " comes out of order or twice, which only a stored history can take");
        }
        latestOrder = build.order();
        symptoms = symptoms.next();
        Build fresh = seen.mark(build, BranchNames.line(build.branch().orElse("")));
        CompactBuild compact = CompactBuild.of(StoredNames.applyTo(fresh, catalog), catalog, symptoms);
        facts.put(build.id(), compact.facts());
        BuildReview review =
                tracker.advance(compact, new ReviewScope(shard -> true, build.reports(), ReviewScope.Missing.OWN));
        List<Transition> events = Announcer.differences(
                tracker.takeTouchedIssues(), tracker.conclusions(), id -> published.getOrDefault(id, Optional.empty()));
        events.forEach(event -> published.put(event.issue(), Announcer.after(event)));
        return review.with(review.findings(), events);
    }

    @Override
    public void useOwners(CodeOwners codeOwners) {
        owners = codeOwners;
    }

    @Override
    public Judge judge() {
        return this;
    }

    @Override
    public synchronized Preview preview(Build build) {
        return tracker.preview(CompactBuild.of(StoredNames.applyTo(build, catalog), catalog, symptoms), Instant.now());
    }

    @Override
    public synchronized Report named(Report report) {
        return StoredNames.applyTo(report, catalog);
    }

    @Override
    public synchronized Analysis analysis() {
        return tracker.conclusions().analysis(new RoaringBitmap(), Instant.now());
    }

    @Override
    public synchronized Optional<Issue> issue(String id) {
        return tracker.conclusions().issue(id, Instant.now());
    }

    @Override
    public synchronized Set<TestId> awaitedTests() {
        return tracker.conclusions().awaitedTests();
    }
}
