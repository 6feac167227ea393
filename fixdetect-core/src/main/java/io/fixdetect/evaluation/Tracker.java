package io.fixdetect.evaluation;

import io.fixdetect.causal.Measure;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.gate.AssertionLines;
import io.fixdetect.gate.ChangedSinceFullRun;
import io.fixdetect.gate.MissingTests;
import io.fixdetect.gate.SideBranches;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.CommitGraph;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.Wire;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.issue.TriageSummary;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Issue;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.symptom.SymptomCache;
import io.fixdetect.symptom.Symptoms;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Derives a job's issues from its builds, given in order. The same builds always give the same result. */
public final class Tracker {
    /** Rises with any change to what is concluded or to how it is saved, so that older checkpoints are dropped. */
    public static final String VERSION = "6." + Symptoms.RULES_VERSION;

    /** A branch whose base is not known is taken to have forked no more than so many main builds ago. */
    private static final int USUAL_BRANCH_AGE = 50;

    private final Settings settings;
    private final TestCatalog catalog;
    private final Decisions rulings;
    private final Function<String, Build> factsById;
    private final SymptomCache memo = new SymptomCache();
    private final CommitGraph commits = new CommitGraph();
    private final AssertionLines assertionLines = new AssertionLines();
    private final SideBranches sideBranches = new SideBranches();
    private final RoaringBitmap tests = new RoaringBitmap();
    private MainBranch mainline;
    private Results results = Results.NONE;
    private int builds;

    /** The branch that stands in for the main one in a job that has built no main, master or trunk; else empty. */
    private String standIn = "";

    /**
     * Starts before the first build.
     *
     * @param factsById gives the facts of a build that has been added, by its id
     * @throws IllegalArgumentException if the settings name no known measure
     */
    public Tracker(
            Settings settings, TestCatalog catalog, List<StoredDecision> rulings, Function<String, Build> factsById) {
        Measure.named(settings.measure());
        this.settings = settings;
        this.catalog = catalog;
        this.rulings = new Decisions(rulings, settings.confidence());
        this.factsById = factsById;
        this.mainline = new MainBranch(catalog, commits, this.rulings, settings.confidence());
    }

    /** Whether a checkpoint made under one of the settings fits the other. The measure only shapes what is shown. */
    public static boolean concludesAlike(Settings one, Settings other) {
        return one.confidence() == other.confidence() && one.mainBranch().equals(other.mainBranch());
    }

    public int builds() {
        return builds;
    }

    public BuildReview add(CompactBuild build) {
        return add(build, part -> true, List.of());
    }

    /** Takes in a whole build, and reviews those of its parts that are asked for.
     *
     * @param asRead the reports of those parts, if they are at hand. They bear on the review alone
     */
    public BuildReview add(CompactBuild build, Predicate<ShardResults> reviewed, List<Report> asRead) {
        Build facts = build.facts();
        Optional<String> branch = facts.branch().map(BranchNames::plain);
        boolean main = branch.isEmpty() || isMain(branch.get());
        MissingTests missingTests = mainline.missingTests();
        Optional<ChangedSinceFullRun> ofBranch =
                branch.filter(name -> !main).map(name -> sideBranches.changesWith(name, facts));
        if (main) {
            missingTests.noteChanges(facts);
            assertionLines.noteChanges(facts);
        }
        List<ShardResults> parts = build.parts().stream()
                .map(part -> missingTests.joinNumberedRetries(rulings.renames().apply(part, catalog), ofBranch))
                .toList();
        int commit = commits.add(facts);
        // The commits between a branch's base and its own were never built, so their parents are not known.
        int code = facts.base()
                .map(commits::find)
                .filter(base -> !main && base != CommitGraph.UNKNOWN)
                .orElse(commit);
        BuildResults evidence = mainline.read(parts, main);
        List<Occurrence> occurrences = Occurrence.allIn(evidence.judged(), rulings, memo);
        List<Finding> judged = occurrences.stream()
                .map(one -> assertionLines.judge(
                        mainline.judge(one, main ? 0 : sideBranches.streak(branch.get(), one), code),
                        one,
                        mainline.builds().latest() + 1,
                        ofBranch,
                        index -> (main || mainline.builds().forkOf(code).isPresent())
                                && hasCodeOf(code, main).test(index)))
                .toList();
        List<MissingTest> missing = missingTests.in(parts, reviewed, ofBranch, hasCodeOf(code, main), asRead);
        count(parts);
        claimFixes(rulings.claimedFrom(facts.id()));
        List<Transition> transitions = main ? addToMain(facts, commit, parts, evidence, occurrences) : List.of();
        claimFixes(rulings.claimedAfter(facts.id()));
        List<Finding> findings = withIssues(judged, occurrences);
        BiFunction<List<ShardResults>, List<MissingTest>, BuildReview> review = (some, lost) -> new BuildReview(
                facts.id(),
                branch,
                main,
                resultsOf(some),
                !some.isEmpty() && some.stream().allMatch(ShardResults::complete),
                evidence.outages().stream().anyMatch(some::contains),
                findingsIn(some, findings),
                transitions,
                lost,
                some.stream()
                        .mapToLong(part -> part.repeated().getCardinality())
                        .sum());
        if (!main) {
            sideBranches.add(
                    branch.get(),
                    review.apply(
                            parts, missingTests.in(parts, part -> true, ofBranch, hasCodeOf(code, false), List.of())),
                    occurrences,
                    ofBranch.orElseThrow());
        }
        return review.apply(parts.stream().filter(reviewed).toList(), missing);
    }

    private List<Transition> addToMain(
            Build facts, int commit, List<ShardResults> parts, BuildResults evidence, List<Occurrence> occurrences) {
        List<SymptomInTest> verified = rulings.verifiedIn(facts);
        if (!verified.isEmpty() && !mainline.builds().hasBuilt(commit)) {
            claimFixes(verified);
        }
        List<Occurrence> news =
                evidence.hasRepeated() ? Occurrence.allIn(evidence.variants(), rulings, memo) : occurrences;
        List<Transition> transitions = mainline.add(facts, commit, evidence, news);
        mainline.missingTests().learn(mainline.builds().latest(), parts);
        assertionLines.learn(mainline.builds().latest(), news);
        return transitions;
    }

    private List<Finding> withIssues(List<Finding> findings, List<Occurrence> occurrences) {
        return IntStream.range(0, findings.size())
                .mapToObj(i -> findings.get(i)
                        .withIssue(
                                mainline.issueOf(occurrences.get(i).subject()).map(TrackedIssue::id)))
                .toList();
    }

    /** Whether a commit has the code of the main build at some index. */
    private IntPredicate hasCodeOf(int commit, boolean main) {
        MainBuilds earlier = mainline.builds();
        if (main) {
            return index -> !earlier.lacks(commit, index);
        }
        return index -> index <= earlier.forkOf(commit).orElse(Math.max(0, earlier.latest() - USUAL_BRANCH_AGE));
    }

    private static List<Finding> findingsIn(List<ShardResults> parts, List<Finding> findings) {
        Set<TestInVariant> sites = new HashSet<>();
        parts.forEach(part -> part.troubled().forEach(run -> sites.add(new TestInVariant(part.variant(), run.test()))));
        return findings.stream()
                .filter(finding -> sites.contains(new TestInVariant(finding.variant(), finding.test())))
                .toList();
    }

    private Results resultsOf(List<ShardResults> parts) {
        return CompactBuild.byVariant(parts, catalog).stream()
                .map(ShardResults::results)
                .reduce(Results.NONE, Results::plus);
    }

    private void count(List<ShardResults> parts) {
        builds++;
        results = results.plus(resultsOf(
                parts.stream().map(part -> part.withoutRepeated(catalog)).toList()));
        parts.forEach(part -> tests.or(part.tests(catalog)));
    }

    /** Counts tests that retention has removed from the builds they ran in. */
    public void alsoKnows(RoaringBitmap forgotten) {
        tests.or(rulings.renames().apply(forgotten, catalog));
    }

    private boolean isMain(String branch) {
        if (settings.mainBranch().isPresent()) {
            return branch.equals(BranchNames.plain(settings.mainBranch().get()));
        }
        if (BranchNames.isUsualMain(branch)) {
            if (!standIn.isEmpty()) {
                // The stand-in was a side branch after all, and those leave no issues.
                mainline = new MainBranch(catalog, commits, rulings, settings.confidence());
                standIn = "";
            }
            return true;
        }
        if (mainline.builds().ids().isEmpty() && !BranchNames.isShortLived(branch)) {
            standIn = branch;
        }
        return branch.equals(standIn);
    }

    /** Whether the builds of a branch have counted as those of the main one; the empty name is that of none. */
    public boolean countsAsMain(String branch) {
        String plain = BranchNames.plain(branch);
        return plain.isEmpty()
                || settings.mainBranch()
                        .map(main -> plain.equals(BranchNames.plain(main)))
                        .orElse(BranchNames.isUsualMain(plain) || plain.equals(standIn));
    }

    private void claimFixes(List<SymptomInTest> subjects) {
        subjects.forEach(subject -> mainline.issueOf(subject).ifPresent(TrackedIssue::claimFix));
    }

    /** Whether no later build has changed the issue's state again. */
    public boolean stillHolds(Transition transition) {
        return mainline.withId(transition.issue())
                .filter(issue -> issue.state() == transition.to()
                        && issue.head().states().latestBuild()
                                <= mainline.builds().ids().lastIndexOf(transition.build()))
                .isPresent();
    }

    /** The review with the mutes that hold at the given time. */
    public BuildReview applyMutes(BuildReview review, Instant now) {
        // One issue can have thousands of symptoms, each with a finding.
        Map<TrackedIssue, Boolean> muted = new HashMap<>();
        List<Finding> findings = review.findings().stream()
                .map(finding -> isMuted(finding, now, muted) ? finding.muted() : finding)
                .toList();
        return review.with(findings, review.transitions());
    }

    private boolean isMuted(Finding finding, Instant now, Map<TrackedIssue, Boolean> muted) {
        return finding.verdict() != Finding.Verdict.KNOWN_FLAKY
                && finding.issue()
                        .flatMap(mainline::withId)
                        .filter(issue -> muted.computeIfAbsent(issue, unused -> isMuted(issue, now)))
                        .isPresent();
    }

    private boolean isMuted(TrackedIssue issue, Instant now) {
        return TriageSummary.of(issue, mainline.index(), rulings, now)
                .mutedUntil()
                .isPresent();
    }

    /** The tests of the issues that are confirming, or whose claimed fix is not decided yet. */
    public Set<TestId> awaitedTests() {
        return mainline.index().issues().stream()
                .filter(TrackedIssue::awaitsConfirmation)
                .flatMap(issue -> issue.symptoms().stream())
                .flatMap(symptom -> symptom.tests().stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The id of the symptom that a recorded failure belongs to. */
    public Optional<String> symptomOf(TestId test, Failure failure) {
        return mainline.index().find(rulings.subject(test, failure)).map(TrackedSymptom::id);
    }

    /** The id of the issue that a failure belongs to. */
    public Optional<String> issueOf(TestId test, Failure failure) {
        return mainline.issueOf(rulings.subject(StoredNames.mask(test), failure))
                .map(TrackedIssue::id);
    }

    /** Finds an issue by its id, that of one of its symptoms, or one that it had when a decision was made about it. */
    public Optional<Issue> issue(String id, Instant now) {
        return mainline.withId(id)
                .or(() -> rulings.formerly(id).flatMap(mainline::issueOf))
                .map(issue -> snapshots(now).of(issue));
    }

    private IssueSnapshots snapshots(Instant now) {
        return new IssueSnapshots(mainline, rulings, settings, factsById, now);
    }

    public Analysis analysis(Instant now) {
        return new Analysis(
                settings,
                builds,
                mainline.builds().ids().size(),
                tests.getCardinality(),
                results,
                mainline.index().issues().stream().map(snapshots(now)::of).toList(),
                mainline.outages(),
                sideBranches.latestBuilds().stream()
                        .map(review -> applyMutes(review, now))
                        .toList());
    }

    /** Saves a checkpoint. It fits only a tracker of the same {@link #VERSION}, settings, catalog and rulings. */
    public void writeTo(DataOutput out) throws IOException {
        out.writeInt(builds);
        Wire.writeResults(out, results);
        Wire.writeBitmap(out, tests);
        Wire.writeText(out, standIn);
        commits.writeTo(out);
        mainline.writeTo(out);
        sideBranches.writeTo(out);
        assertionLines.writeTo(out);
    }

    /** Loads a checkpoint into a tracker that has seen no build. */
    public void restore(DataInput in) throws IOException {
        builds = in.readInt();
        results = Wire.readResults(in);
        tests.or(Wire.readBitmap(in));
        standIn = Wire.readText(in);
        commits.restore(in);
        mainline.restore(in);
        sideBranches.restore(in);
        assertionLines.restore(in);
    }
}
