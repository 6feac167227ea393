package io.fixdetect.evaluation;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.decision.SymptomRedirects;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.CommitClaim;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.Outages;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.State;
import io.fixdetect.regroup.DecidedGrouping;
import io.fixdetect.regroup.Regrouping;
import io.fixdetect.state.JobState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes the builds of the main branch into its history, its outages and its issues. */
public final class MainBranch {

    /** A verified commit that was built longer ago is not looked for: the builds since say more than its reruns. */
    static final int MOST_BUILDS_SEARCHED = 1000;

    private final JobState state;
    private final MainHistory history;
    private final Outages outages;
    private final Issues issues;

    MainBranch(JobState state, TestCatalog catalog, double confidence) {
        this.state = state;
        history = MainHistory.in(state, catalog);
        outages = state.value("outages", Outages.class, Outages::new);
        issues = new Issues(state, history, confidence);
    }

    JobState state() {
        return state;
    }

    MainHistory history() {
        return history;
    }

    Issues issues() {
        return issues;
    }

    Outages outages() {
        return outages;
    }

    Optional<TrackedIssue> issueOf(SymptomInTest failure) {
        return issues.index().find(failure).map(IssueIndex.Found::issue);
    }

    /** Sets the outages of a build of any branch aside. */
    BuildResults read(CompactBuild build, boolean main) {
        BuildResults results = new BuildResults(build, history.suite()::isOutage, history.catalog());
        if (main && !results.outages().isEmpty() && outages.hasLasted()) {
            outages.turnIntoBreak(history.builds().latest() + 1);
            return new BuildResults(build, shard -> false, history.catalog());
        }
        return results;
    }

    /** Takes what gives the facts of an earlier build by its id. */
    void add(
            Build facts,
            int commit,
            BuildResults results,
            List<Occurrence> occurrences,
            Decisions decisions,
            Function<String, Build> earlier) {
        List<StoredDecision> verified = history.builds().hasBuilt(commit)
                ? List.of()
                : decisions.verifications().stream()
                        .filter(stored -> VerifiedFixes.concerns(facts, (Decision.Verify) stored.decision()))
                        .toList();
        verified.stream()
                .filter(stored -> VerifiedFixes.bringsFix(facts, (Decision.Verify) stored.decision()))
                .flatMap(stored -> issueOf(decisions.subjectOf(stored)).stream())
                .forEach(issue -> issues.wake(issue).claimFix());
        ChangedFiles changes = history.builds().add(facts, commit, results.isWhole());
        changes.claims().stream()
                .flatMap(claim -> issuesNamedBy(claim, decisions))
                .filter(issue -> !issue.state().hasStopped())
                .forEach(issues::claimFixInLatest);
        history.sideRuns().endBuild();
        issues.add(changes, results, occurrences, decisions);
        history.suite().add(history.builds().latest(), results.variants());
        outages.add(facts.id(), results.outages(), changes.changesCode());
        new DecidedGrouping(issues, decisions).restoreTests(changes.commits());
        verified.forEach(
                stored -> carryOutClaim(stored, decisions, id -> id.equals(facts.id()) ? facts : earlier.apply(id)));
        new Regrouping(issues, decisions).run();
        decisions
                .fixesKeptIn(facts.id())
                .forEach(kept -> issueOf(decisions.subjectOf(kept)).ifPresent(issue -> keepFix(kept, issue)));
    }

    private void keepFix(StoredDecision kept, TrackedIssue issue) {
        if (kept.decision() instanceof Decision.KeepFix keep
                && history.builds().id(issue.lastFailure()).equals(keep.lastFailedBuild())
                && issues.wake(issue).machine().cleanRuns() > 0) {
            issue.machine().recall(true);
        }
    }

    private Stream<TrackedIssue> issuesNamedBy(CommitClaim claim, Decisions decisions) {
        Stream<SymptomInTest> places = Stream.concat(
                claim.issues().stream().flatMap(id -> decisions.formerly(id).stream()),
                decisions.linkedTo(claim::namesTicket).stream());
        return Stream.concat(
                claim.issues().stream().flatMap(issues.index()::withIdStarting),
                places.flatMap(place -> issueOf(place).stream()));
    }

    /**
     * Carries out a decision, after the latest build.
     *
     * @param facts gives those of a build by its id
     */
    void carryOut(StoredDecision stored, Decisions decisions, Function<String, Build> facts) {
        DecidedGrouping grouping = new DecidedGrouping(issues, decisions);
        String survivor = stored.decision() instanceof Decision.Merge
                ? stored.anchors().get(1).issue()
                : "";
        decisions.redirectsOf(stored).stream()
                .collect(groupingBy(SymptomRedirects.Redirect::to, LinkedHashMap::new, Collectors.toList()))
                .forEach((to, redirects) -> grouping.move(redirects, to, survivor));
        if (stored.decision() instanceof Decision.ClaimFix
                || stored.decision() instanceof Decision.Verify
                || stored.decision() instanceof Decision.Link) {
            carryOutClaim(stored, decisions, facts);
        }
    }

    private void carryOutClaim(StoredDecision stored, Decisions decisions, Function<String, Build> facts) {
        issueOf(decisions.subjectOf(stored))
                .ifPresent(issue -> claimFix(stored, issue, new DecidedGrouping(issues, decisions), facts));
    }

    private void claimFix(
            StoredDecision stored, TrackedIssue issue, DecidedGrouping grouping, Function<String, Build> facts) {
        MainBuilds builds = history.builds();
        int earliest = issue.head().firstFailure() + 1;
        if (stored.decision() instanceof Decision.ClaimFix && issue.stateByRuns() == State.WEAKENED) {
            grouping.claimFixIn(issues.wake(issue).cues().acceptWeakeningsAfter(issue.lastFailure()), issue);
        } else if (stored.decision() instanceof Decision.Link link) {
            // The commit that names the ticket may have been built before it was linked.
            IntStream.rangeClosed(
                            Math.max(issue.lastFailure() + 1, builds.latest() - MOST_BUILDS_SEARCHED), builds.latest())
                    .filter(build -> !issue.state().hasStopped()
                            && facts.apply(builds.id(build)).commits().stream()
                                    .anyMatch(commit -> CommitClaim.of(commit).namesTicket(link.url())))
                    .findFirst()
                    .ifPresent(build -> grouping.claimFixIn(build, issue));
        } else if (!(stored.decision() instanceof Decision.ClaimFix claim)) {
            // A commit that no build has brought yet is claimed by the one that does.
            new VerifiedFixes(issues, facts).carryOut((Decision.Verify) stored.decision(), issue, grouping);
        } else if (claim.build().isEmpty()) {
            issues.wake(issue).claimFix();
        } else if (builds.indexOf(claim.build().get()) >= earliest) {
            grouping.claimFixIn(builds.indexOf(claim.build().get()), issue);
        }
    }
}
