package io.fixdetect;

import static java.util.Objects.requireNonNull;

import io.fixdetect.evaluation.Tracker;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

final class InMemoryDetector implements FixDetector {
    private final TestCatalog catalog = new TestCatalog();
    private final SymptomCache memo = new SymptomCache();
    private final SeenReports seen = SeenReports.inMemory();
    private final Tracker tracker;
    private final Map<String, Build> facts = new HashMap<>();
    private long latestOrder = Long.MIN_VALUE;

    InMemoryDetector(Settings settings) {
        tracker = new Tracker(settings, catalog, List.of(), id -> requireNonNull(facts.get(id)));
    }

    @Override
    public synchronized BuildReview record(Build build) {
        if (build.order() < latestOrder || facts.containsKey(build.id())) {
            throw new IllegalArgumentException(
                    "build " + build.id() + " comes out of order or twice, which only a stored history can take");
        }
        latestOrder = build.order();
        CompactBuild compact = CompactBuild.of(
                StoredNames.applyTo(
                        seen.mark(build, BranchNames.line(build.branch().orElse(""))), catalog),
                catalog,
                memo);
        facts.put(build.id(), compact.facts());
        return tracker.add(compact, part -> true, build.reports());
    }

    @Override
    public synchronized Analysis analysis() {
        return tracker.analysis(Instant.now());
    }

    @Override
    public synchronized Optional<Issue> issue(String id) {
        return tracker.issue(id, Instant.now());
    }

    @Override
    public synchronized Set<TestId> awaitedTests() {
        return tracker.awaitedTests();
    }
}
