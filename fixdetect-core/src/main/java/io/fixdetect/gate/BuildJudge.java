package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.USUAL_BRANCH_AGE;

import io.fixdetect.history.BranchNames;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.CommitGraph;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.state.JobState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Judges one build by what was known before it, and then remembers of it what later builds are judged by. */
public final class BuildJudge {

    private final TestCatalog catalog;
    private final MainBuilds builds;
    private final FailureVerdicts verdicts;
    private final MissingTests missingTests;
    private final AssertionLines assertionLines;
    private final SideBranches sideBranches;
    private final Optional<String> sideBranch;
    private final Optional<ChangedSinceFullRun> changedInBranch;
    private final CompactBuild build;

    /** The index that the build has if it is of the main branch. */
    private final int index;

    /** The commit that tells which fixes and tests the build has. */
    private final int code;

    /** The side branch is empty for a build of the main one. */
    public BuildJudge(
            CompactBuild given,
            int commit,
            Optional<String> sideBranch,
            Issues issues,
            SideBranches sideBranches,
            JobState state) {
        Build facts = given.facts();
        this.sideBranch = sideBranch;
        this.sideBranches = sideBranches;
        catalog = issues.history().catalog();
        builds = issues.history().builds();
        index = builds.latest() + 1;
        verdicts = new FailureVerdicts(issues);
        missingTests = new MissingTests(state, catalog);
        assertionLines = new AssertionLines(state);
        changedInBranch = sideBranch.map(name -> sideBranches.changesWith(name, facts));
        if (sideBranch.isEmpty()) {
            missingTests.noteChanges(facts);
            assertionLines.noteChanges(index, facts);
        }
        // The commits between a branch's base and its own were never built, so their parents are not known.
        code = facts.base()
                .map(issues.history().commits()::find)
                .filter(base -> sideBranch.isPresent() && base != CommitGraph.UNKNOWN)
                .orElse(commit);
        build = given.withShards(given.shards().stream()
                .map(shard -> missingTests.joinNumberedRetries(shard, changedInBranch))
                .toList());
    }

    /** The build, with the retries joined that its reports list as further tests. */
    public CompactBuild build() {
        return build;
    }

    /** Gives a finding for each occurrence that is in scope, which names its issue only if that is known already. */
    public BuildReview review(BuildResults results, List<Occurrence> occurrences, ReviewScope scope) {
        List<ShardResults> shards =
                build.shards().stream().filter(scope.shards()).toList();
        OptionalInt fork = sideBranch.isPresent() ? builds.forkOf(code) : OptionalInt.empty();
        IntPredicate hasCodeOf = sideBranch.isPresent()
                ? main -> main <= fork.orElse(Math.max(0, builds.latest() - USUAL_BRANCH_AGE))
                : main -> !builds.lacks(code, main);
        IntPredicate surelyHasCodeOf = hasCodeOf.and(main -> sideBranch.isEmpty() || fork.isPresent());
        return new BuildReview(
                build.facts().id(),
                build.facts().branch().map(BranchNames::plain),
                sideBranch.isEmpty(),
                CompactBuild.count(shards, catalog),
                !shards.isEmpty() && shards.stream().allMatch(ShardResults::complete),
                results.outages().stream().anyMatch(scope.shards()),
                inScope(occurrences, scope).stream()
                        .map(failure -> judge(failure, surelyHasCodeOf))
                        .toList(),
                List.of(),
                missingTests.in(build.shards(), scope, changedInBranch, hasCodeOf),
                shards.stream()
                        .mapToLong(shard -> shard.repeated().getCardinality())
                        .sum(),
                build.open());
    }

    public List<Occurrence> inScope(List<Occurrence> occurrences, ReviewScope scope) {
        Set<TestInVariant> failed = build.shards().stream()
                .filter(scope.shards())
                .flatMap(shard -> shard.troubled().stream().map(run -> new TestInVariant(shard.variant(), run.test())))
                .collect(Collectors.toSet());
        return occurrences.stream()
                .filter(failure -> failed.contains(failure.where()))
                .toList();
    }

    private Finding judge(Occurrence failure, IntPredicate hasCodeOf) {
        int earlier = sideBranch.map(name -> sideBranches.streak(name, failure)).orElse(0);
        return assertionLines.judge(verdicts.judge(failure, earlier, code), failure, index, changedInBranch, hasCodeOf);
    }

    /** For a build of the main branch, with the failures that are news. */
    public void learn(List<Occurrence> occurrences) {
        missingTests.learn(index, build);
        assertionLines.learn(index, occurrences);
    }

    /** For a build of a side branch, with the review of all of it. */
    public void remember(BuildReview review, List<Occurrence> occurrences) {
        sideBranches.add(sideBranch.orElseThrow(), review, occurrences, changedInBranch.orElseThrow());
    }
}
