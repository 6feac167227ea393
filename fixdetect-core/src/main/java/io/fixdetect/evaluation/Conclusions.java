package io.fixdetect.evaluation;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.gate.SideBranches;
import io.fixdetect.history.MainBranchRule;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TriageSummary;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Weakening;
import io.fixdetect.regroup.DecidedGrouping;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Answers questions about a tracker's state, and changes nothing in it. */
public final class Conclusions {

    private final Tracker tracker;
    private final Tracker.Inputs inputs;
    private final Tracker.Totals totals;
    private final MainBranch main;
    private final SideBranches sideBranches;
    private final IssueIndex index;
    private final Decisions decisions;

    Conclusions(
            Tracker tracker, Tracker.Inputs inputs, Tracker.Totals totals, MainBranch main, SideBranches sideBranches) {
        this.tracker = tracker;
        this.inputs = inputs;
        this.totals = totals;
        this.main = main;
        this.sideBranches = sideBranches;
        index = main.issues().index();
        decisions = inputs.decisions();
    }

    /** Finds an issue by its id, that of one of its symptoms, or one that it had when a decision was made about it. */
    public Optional<TrackedIssue> find(String id) {
        return index.withId(id).or(() -> decisions.formerly(id).flatMap(main::issueOf));
    }

    /** The symptom and the issue that a failure belongs to, given as it was recorded. */
    public Optional<IssueIndex.Found> find(TestId test, Failure failure) {
        return index.find(decisions.place(test, failure));
    }

    /** The issues that have another job's symptom: one, or several if it has been split. */
    public Stream<TrackedIssue> with(Grouping.Symptom symptom) {
        return Stream.concat(
                        Stream.of(symptom.key()),
                        symptom.tests().stream().map(test -> decisions.group(symptom.key(), test)))
                .distinct()
                .flatMap(group -> index.inGroup(group).stream())
                .map(IssueIndex.Found::issue);
    }

    /** Each is loaded only when the stream gets to it. */
    public Stream<TrackedIssue> issues() {
        return index.all();
    }

    /** The issues that first failed in the main build with the given id. */
    public Stream<TrackedIssue> startedIn(String build) {
        return index.startedIn(mainBuilds().indexOf(build), 1);
    }

    public TestId latestNameOf(TestId test) {
        return decisions.renames().apply(test);
    }

    public boolean isMain(String branch) {
        return tracker.isMain(branch);
    }

    public MainBranchRule mainBranchRule() {
        return totals.mainBranch;
    }

    /** The decisions about an issue, oldest first. */
    public List<StoredDecision> decisionsAbout(TrackedIssue issue) {
        return TriageSummary.about(issue, index, decisions);
    }

    public MainBuilds mainBuilds() {
        return main.history().builds();
    }

    public Optional<Issue> issue(String id, Instant now) {
        Conclusions copy = tracker.copy().conclusions();
        return copy.find(id).map(issue -> new IssueSnapshots(main, copy.main, inputs, now).of(issue));
    }

    /**
     * How often the control of a confirmed verification must fail to make an issue fixed, now or once the main branch has
     * its commit. Empty if no number would.
     */
    public OptionalInt controlFailuresNeeded(String id, Verification confirmed) {
        Conclusions copy = tracker.copy().conclusions();
        Issues issues = copy.main.issues();
        return copy.find(id)
                .map(issue -> new VerifiedFixes(issues, inputs.facts())
                        .controlFailuresNeeded(confirmed, issue, new DecidedGrouping(issues, decisions)))
                .orElse(OptionalInt.empty());
    }

    /** The latest build that was claimed to fix an issue. */
    public Optional<String> claimedBuild(String id) {
        return find(id).flatMap(issue -> issue.cues().latestClaim())
                .map(main.issues().history().builds()::id);
    }

    /** A weakening of an issue's test by one of the commits, or else by an earlier one that they do not take back. */
    public Optional<Weakening> weakening(String id, List<Commit> commits) {
        return find(id).flatMap(
                        issue -> issue.mentionedCode().weakeningIn(commits).or(issue::weakening))
                .filter(found -> commits.stream()
                        .flatMap(commit -> commit.weakenings().stream())
                        .noneMatch(change -> change.restores(found)));
    }

    /** The given tests count too: retention has removed them from the builds that they ran in. */
    public Analysis analysis(RoaringBitmap thinnedTests, Instant now) {
        IssueSnapshots snapshots = new IssueSnapshots(main, tracker.copy().conclusions().main, inputs, now);
        List<Issue> issues = snapshots.inStates(state -> true);
        return new Analysis(
                inputs.settings(),
                totals.builds,
                mainBuilds().latest() + 1,
                RoaringBitmap.orCardinality(totals.tests, decisions.renames().apply(thinnedTests, inputs.catalog())),
                totals.results,
                issues,
                main.outages().all(),
                sideBranches.latestBuilds().stream()
                        .map(review -> withMutes(review, now))
                        .toList(),
                snapshots.buildCosts(),
                List.of());
    }

    public JobOverview overview(Instant now) {
        return new JobOverview(
                totals.builds,
                mainBuilds().latest() + 1,
                Stream.of(State.values()).collect(Collectors.toMap(state -> state, index::count)),
                new IssueSnapshots(main, tracker.copy().conclusions().main, inputs, now).inStates(State::isFailing));
    }

    /** The review with the mutes that hold at the given time. */
    public BuildReview withMutes(BuildReview review, Instant now) {
        // One issue can have thousands of symptoms, each with a finding.
        Map<String, Boolean> muted = new HashMap<>();
        List<Finding> findings = review.findings().stream()
                .map(finding -> finding.isUnexcused()
                                && finding.issue()
                                        .filter(id -> muted.computeIfAbsent(id, unused -> isMuted(id, now)))
                                        .isPresent()
                        ? finding.muted()
                        : finding)
                .toList();
        return review.with(findings, review.transitions());
    }

    public boolean isMuted(String id, Instant now) {
        return index.withId(id)
                .flatMap(issue -> TriageSummary.of(issue, index, decisions, now).mutedUntil())
                .isPresent();
    }

    /** The ids of the issues that are muted at the given time. */
    public Set<String> mutedIssues(Instant now) {
        return decisions
                .mutedBeyond(now)
                .flatMap(place -> index.find(place).stream())
                .map(found -> found.issue().id())
                .distinct()
                .filter(id -> isMuted(id, now))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The tests of the issues that are confirming, or whose claimed fix is not decided yet. */
    public Set<TestId> awaitedTests() {
        return index.awaitingConfirmation()
                .flatMap(issue -> issue.tests().stream())
                .map(AffectedTest::test)
                .collect(Collectors.toUnmodifiableSet());
    }
}
