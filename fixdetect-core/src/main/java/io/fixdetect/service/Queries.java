package io.fixdetect.service;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.evaluation.JobOverview;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.gate.Preview;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainBranchRule;
import io.fixdetect.history.StoredNames;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Weakening;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions about a stored history. Open builds count with the shards that they have so far. */
public final class Queries {

    /**
     * What Git needs to tell a build's changes.
     *
     * @param previousCommit that of the build before it on its branch
     * @param mainCommits those of the main branch's builds, oldest first; none if the build is one of them itself
     */
    public record Ancestry(
            Optional<String> previousCommit, Settings settings, MainBranchRule mainBranch, List<String> mainCommits) {
        public static Ancestry none(Settings settings) {
            return new Ancestry(Optional.empty(), settings, new MainBranchRule(), List.of());
        }
    }

    private static final int BUILDS_AT_ONCE = 100;

    private final Tables tables;
    private final Instant now;
    private @Nullable Conclusions conclusions;

    public Queries(Tables tables, Instant now) {
        this.tables = tables;
        this.now = now;
    }

    public Settings settings() {
        return tables.settings().settings();
    }

    /** Reading them changes nothing, so they serve all questions. */
    private Conclusions conclusions() {
        if (conclusions == null) {
            conclusions = Evaluation.conclusions(tables, settings());
        }
        return conclusions;
    }

    public Analysis analysis(UnaryOperator<Settings> change) {
        return Evaluation.conclusions(tables, change.apply(settings()))
                .analysis(tables.tests().withFirstNumbers(tables.settings().thinnedTests()), now);
    }

    /** The ids of the open builds of the main branch that announcements wait for, oldest first. */
    public List<String> waitingBuilds() {
        Evaluation saved = Evaluation.asOf(tables, BuildPlace.AFTER_ALL);
        return tables.builds().after(saved.evaluated()).stream()
                .filter(build -> build.open() && saved.tracker().isMain(build.branch()))
                .map(BuildTable.Entry::id)
                .toList();
    }

    public JobOverview overview() {
        return conclusions().overview(now);
    }

    public Optional<Issue> issue(String id) {
        return conclusions().issue(id, now);
    }

    /** See {@link Conclusions#controlFailuresNeeded}. */
    public OptionalInt controlFailuresNeeded(String issue, Verification confirmed) {
        return conclusions().controlFailuresNeeded(issue, confirmed);
    }

    /** See {@link Conclusions#claimedBuild}. */
    public Optional<String> claimedBuild(String issue) {
        return conclusions().claimedBuild(issue);
    }

    /** See {@link Conclusions#weakening}. */
    public Optional<Weakening> weakening(String issue, List<Commit> commits) {
        return conclusions().weakening(issue, commits);
    }

    /** The present ids of the issues that have one of the given ids, or one of the symptoms. */
    public List<String> idsOf(Set<String> ids, List<Grouping.Symptom> symptoms) {
        Conclusions known = conclusions();
        return Stream.concat(
                        ids.stream().flatMap(id -> known.find(id).stream()),
                        symptoms.stream().flatMap(known::with))
                .map(TrackedIssue::id)
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether a failure belongs to an issue that is muted. */
    public boolean isMuted(TestId test, Failure failure) {
        Conclusions known = conclusions();
        return known.find(test, failure)
                .filter(found -> known.isMuted(found.issue().id(), now))
                .isPresent();
    }

    /** Those that came with the code owners or, for a history without a checkout, all that its builds have changed. */
    public List<String> knownFiles() {
        List<String> listed = tables.owners().get().files();
        return listed.isEmpty()
                ? tables.builds().all().stream()
                        .flatMap(
                                build -> tables.builds().facts(build.place()).changedFiles().orElse(List.of()).stream())
                        .distinct()
                        .toList()
                : listed;
    }

    public Optional<String> urlOf(String build) {
        return tables.builds()
                .find(build)
                .flatMap(known -> tables.builds().facts(known.place()).url());
    }

    /** The order of a build whose id shows that the job is now numbered in another way, as after a move to another CI system. */
    public Optional<Long> orderIfRenumbered(String id) {
        return new BuildNumbering(tables.builds()).ifRenumbered(id);
    }

    public Optional<Instant> lastBuilt() {
        return tables.builds()
                .followedBy(0)
                .flatMap(latest -> tables.builds().facts(latest.place()).time());
    }

    public Optional<String> issueOf(TestId test, Failure failure) {
        return conclusions()
                .find(StoredNames.mask(test), failure)
                .map(found -> found.issue().id());
    }

    public Set<TestId> awaitedTests() {
        return conclusions().awaitedTests();
    }

    /** Those in force that name an issue or one that it has taken in, oldest first. */
    public List<Logged<Decision>> decisionsAbout(String issue) {
        Conclusions known = conclusions();
        return known.find(issue).stream()
                .flatMap(found -> known.decisionsAbout(found).stream())
                .filter(stored -> stored.decision() instanceof Decision.OnIssue)
                .map(StoredDecision::logged)
                .toList();
    }

    /** Hands over the whole builds that follow one, each with what was concluded at the time. Returns how many those were. */
    public int replay(Optional<String> after, Consumer<ReviewedBuild> builds) {
        Optional<BuildPlace> start = after.isEmpty()
                ? Optional.of(BuildPlace.BEFORE_ALL)
                : tables.builds().find(after.get()).map(BuildTable.Entry::place);
        if (start.isEmpty()) {
            return 0;
        }
        Evaluation earlier = Evaluation.asOf(tables, start.get());
        Tracker tracker = earlier.tryUpTo(start.get());
        int count = 0;
        for (BuildTable.Entry build : tables.builds().after(start.get())) {
            BuildReview review =
                    earlier.tryWith(tracker, build, build.thinned() ? ReviewScope.NOTHING : ReviewScope.WHOLE);
            if (!build.thinned()) {
                builds.accept(new ReviewedBuild(
                        Export.of(build, tables),
                        review.with(review.findings(), tracker.changesOfLatestBuild()),
                        tracker.conclusions().awaitedTests()));
                count++;
            }
        }
        return count;
    }

    /** Of a build that is about to be recorded, which has its order if {@code placesItself} is false. */
    public Ancestry ancestryOf(Build given, boolean placesItself) {
        Build build = placesItself ? new BuildNumbering(tables.builds()).place(given) : given;
        Conclusions known = conclusions();
        return new Ancestry(
                commitBefore(build),
                settings(),
                known.mainBranchRule(),
                known.isMain(build.branch().orElse("")) ? List.of() : mainCommits(known));
    }

    /** Of the builds that an import will add. */
    public Ancestry ancestry() {
        Conclusions known = conclusions();
        return new Ancestry(Optional.empty(), settings(), known.mainBranchRule(), mainCommits(known));
    }

    private List<String> mainCommits(Conclusions known) {
        return tables.builds().commitsOf((id, branch) -> known.isMain(branch));
    }

    private Optional<String> commitBefore(Build build) {
        String line = BranchNames.line(build.branch().orElse(""));
        return newestFirst(placeOf(build))
                .filter(earlier -> !earlier.id().equals(build.id())
                        && BranchNames.line(earlier.branch()).equals(line))
                .flatMap(earlier -> tables.builds().facts(earlier.place()).commit().stream())
                .findFirst();
    }

    /** That which the build has, or would get. */
    private BuildPlace placeOf(Build build) {
        return new BuildPlace(
                build.order(),
                tables.builds()
                        .find(build.id())
                        .map(known -> known.place().seq())
                        .orElse(Long.MAX_VALUE));
    }

    /** Reads only as many as are asked for. */
    private Stream<BuildTable.Entry> newestFirst(BuildPlace before) {
        return Stream.iterate(
                        tables.builds().before(before, BUILDS_AT_ONCE),
                        some -> !some.isEmpty(),
                        some -> tables.builds().before(some.get(some.size() - 1).place(), BUILDS_AT_ONCE))
                .flatMap(List::stream);
    }

    /** The commits that some builds name. */
    public List<String> commitsOf(Set<String> builds) {
        return tables.builds().commitsOf((id, branch) -> builds.contains(id));
    }

    /** Whether a build ran on the commit or brought it along, or a bisection has found it between two builds. */
    public boolean hasCommit(String id) {
        return newestFirst(BuildPlace.AFTER_ALL)
                        .map(build -> tables.builds().facts(build.place()))
                        .flatMap(build -> Stream.concat(
                                build.commit().stream(),
                                build.commits().stream().map(Commit::id)))
                        .anyMatch(commit -> Commit.isSame(commit, id))
                || tables.decisions().inForce().stream()
                        .anyMatch(stored -> stored.decision() instanceof Decision.Experiment experiment
                                && Commit.isSame(experiment.commit(), id));
    }

    public boolean hasAnyBuild(Collection<String> ids) {
        return ids.stream().anyMatch(id -> tables.builds().find(id).isPresent());
    }

    public boolean hasTest(TestId test) {
        return tables.catalog().find(StoredNames.mask(test)) >= 0;
    }

    /** The report with the ids that its tests would be stored under. */
    public Report withStoredNames(Report report) {
        return StoredNames.applyTo(report, tables.catalog());
    }

    /** The same after the renames that users have decided. */
    public Report withLatestNames(Report report) {
        Conclusions known = conclusions();
        List<TestRun> runs = withStoredNames(report).runs().stream()
                .map(run -> run.withTest(known.latestNameOf(run.test())))
                .toList();
        return new Report(report.variant(), report.shard(), runs, report.complete());
    }

    /** Judges a build that has its order by those before it. */
    public Preview preview(Build build) {
        return trackerBefore(build)
                .preview(CompactBuild.of(asStored(build), tables.catalog(), new SymptomCache()), now);
    }

    /** What recording would conclude of a call if it were the first of its build. Nothing is written. */
    public BuildReview review(Recorder.Request request) {
        Build build = asStored(
                request.placesItself() ? new BuildNumbering(tables.builds()).place(request.build()) : request.build());
        Tracker trial = trackerBefore(build);
        CompactBuild own = CompactBuild.of(build, tables.catalog(), new SymptomCache());
        int shards = request.end().shards();
        List<BuildTable.Entry> earlier = tables.builds().before(placeOf(build), BUILDS_AT_ONCE).stream()
                .filter(other -> trial.isMain(other.branch()))
                .toList();
        boolean movesTests = shards > 0 && new ShardCount(tables.shards(), List.of(), earlier).isUnusual(shards);
        BuildReview review = trial.advance(
                new CompactBuild(own.facts(), own.shards(), shards > 1, own.symptoms()),
                new ReviewScope(
                        shard -> true,
                        build.reports(),
                        shards == 1
                                ? ReviewScope.Missing.ALL
                                : movesTests ? ReviewScope.Missing.NONE : ReviewScope.Missing.OWN_ALONE));
        return trial.conclusions().withMutes(review, now);
    }

    private Build asStored(Build build) {
        Build fresh = SeenReports.reading(tables.seenReports())
                .mark(build, BranchNames.line(build.branch().orElse("")));
        return StoredNames.applyTo(fresh, tables.catalog());
    }

    private Tracker trackerBefore(Build build) {
        BuildPlace before = placeOf(build).justBefore();
        return Evaluation.asOf(tables, before).tryUpTo(before);
    }

    /** How many builds each branch has, by its name as it was given; the empty name for none. */
    public Map<String, Integer> buildsByBranch() {
        return countByBranch(tables.builds().all());
    }

    static Map<String, Integer> countByBranch(List<BuildTable.Entry> builds) {
        return builds.stream()
                .collect(Collectors.toMap(BuildTable.Entry::branch, build -> 1, Integer::sum, TreeMap::new));
    }

    /** The issues whose mute has run out, which has not been announced yet. */
    public Set<String> endedMutes() {
        return new EndedMutes(tables, now).due(conclusions());
    }
}
