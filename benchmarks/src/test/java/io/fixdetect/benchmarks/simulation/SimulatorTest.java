package io.fixdetect.benchmarks.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.accuracy.Histories;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SimulatorTest {
    private final Simulator simulator = new Simulator(5, 2000);

    @Test
    void theSeedDecidesTheJobs() {
        assertThat(burstyOutcomes(5)).isEqualTo(burstyOutcomes(5)).isNotEqualTo(burstyOutcomes(6));
    }

    private static List<List<TestHistory>> burstyOutcomes(long seed) {
        return new Simulator(seed, 100)
                .jobs(Population.BURSTY).stream().map(SimulatedJob::series).toList();
    }

    @Test
    void theMixedPopulationHasItsStatedShares() {
        List<SimulatedIssue> issues = issues(Population.MIXED);
        List<SimulatedIssue> flaky =
                issues.stream().filter(issue -> !issue.hardBreak()).toList();

        assertThat(Share.of(issues, SimulatedIssue::hardBreak).value()).isCloseTo(0.3, within(0.03));
        assertThat(Share.of(flaky, SimulatedIssue::isFixed).value()).isCloseTo(0.6, within(0.04));
        assertThat(issues).allMatch(issue -> issue.series().failed().length() <= issue.fix());
    }

    @Test
    void aHardBreakFailsInEachOfOneToSixBuildsBeforeItsFix() {
        List<SimulatedIssue> breaks = issues(new Population("hard", FaultGenerator.HARD_BREAKS));

        assertThat(breaks).extracting(issue -> issue.series().failures()).containsOnly(1, 2, 3, 4, 5, 6);
        assertThat(breaks)
                .allMatch(issue -> issue.series().failureAfter(-1)
                        == issue.fix() - issue.series().failures());
    }

    @Test
    void flakyRatesAreLogUniform() {
        SplittableRandom random = new SplittableRandom(5);
        List<Double> rates = Stream.generate(() -> FaultGenerator.FLAKY.draw(random))
                .limit(2000)
                .map(fault -> fault.chanceAt(fault.start()))
                .toList();

        assertThat(rates).allMatch(rate -> rate >= 0.02 && rate <= 0.6);
        assertThat(Share.of(rates, rate -> rate < Math.sqrt(0.02 * 0.6)).value())
                .isCloseTo(0.5, within(0.04));
    }

    @Test
    void burstsHaveTheirStatedShapeAndKeepTheRate() {
        int builds = 200_000;
        BitSet hot = Population.USUAL_BURSTS.hotBuilds(builds, new SplittableRandom(5));
        Fault fault =
                Population.USUAL_BURSTS.gather(Fault.flaky(0, TestHistory.NEVER, 0.1), builds, new SplittableRandom(5));
        double spells =
                (double) hot.stream().filter(build -> !hot.get(build + 1)).count();
        double failures =
                IntStream.range(0, builds).mapToDouble(fault::chanceAt).sum();

        assertThat(hot.cardinality() / (double) builds).isCloseTo(0.25, within(0.01));
        assertThat(hot.cardinality() / spells).isCloseTo(7, within(0.3));
        assertThat(failures / builds).isCloseTo(0.1, within(0.005));
        assertThat(hot.stream().mapToDouble(fault::chanceAt).sum() / failures).isCloseTo(0.9, within(0.01));
    }

    @Test
    void aPartialFixLeavesATenthOfTheRateAndIsNoFix() {
        FaultGenerator steady = random -> Fault.flaky(0, 10, 0.5);
        SplittableRandom random = new SplittableRandom(5);
        List<Fault> faults = Stream.generate(() -> steady.withPartialFixes().draw(random))
                .limit(2000)
                .toList();

        assertThat(Share.of(faults, fault -> fault.fix() == TestHistory.NEVER).value())
                .isCloseTo(1.0 / 3, within(0.04));
        assertThat(faults).allMatch(fault -> fault.chanceAt(10) == (fault.fix() == TestHistory.NEVER ? 0.05 : 0));
    }

    @Test
    void rerunsAndJobSizeLeaveTheFirstAttemptsAsTheyAre() {
        Population other =
                Population.MIXED.with("reruns", Pipeline.PLAIN.withReruns(2)).inJobsOf(8);

        assertThat(issues(other).stream().map(issue -> issue.series().failed()).toList())
                .isEqualTo(issues(Population.MIXED).stream()
                        .map(issue -> issue.series().failed())
                        .toList());
    }

    @Test
    void rerunsEndAtTheFirstPass() {
        List<BitSet> failedReruns = List.of(
                Histories.series("FF.F").failed(), Histories.series("F.FF").failed());
        SimulatedIssue issue = new SimulatedIssue(Histories.series("FFF."), 3, false, failedReruns);
        Attempt failed = Attempt.failed(Failure.UNKNOWN);

        assertThat(issue.attemptsIn(0)).containsExactly(failed, failed, failed);
        assertThat(issue.attemptsIn(1)).containsExactly(failed, failed, Attempt.PASSED);
        assertThat(issue.attemptsIn(2)).containsExactly(failed, Attempt.PASSED);
        assertThat(issue.attemptsIn(3)).containsExactly(Attempt.PASSED);
    }

    @Test
    void aBuildHoldsOnlyTheTestsThatRan() {
        List<List<Result>> results = new ArrayList<>();
        Histories.job("F-.")
                .replay(build -> results.add(build.reports().get(0).runs().stream()
                        .map(TestRun::result)
                        .toList()));

        assertThat(results).containsExactly(List.of(Result.FAILED), List.of(), List.of(Result.PASSED));
    }

    @Test
    void changesTouchTheTestAtItsFixOrWheneverItFailedLately() {
        assertThat(buildsTouchingTheTest(ChangePolicy.EXPLAINING)).containsExactly(3);
        assertThat(buildsTouchingTheTest(ChangePolicy.MISLEADING))
                .hasSize(20)
                .startsWith(2)
                .endsWith(21);
        assertThat(buildsTouchingTheTest(ChangePolicy.UNKNOWN)).isEmpty();
    }

    private static IntStream buildsTouchingTheTest(ChangePolicy policy) {
        List<SimulatedIssue> issues = Histories.job(".F.|" + ".".repeat(27)).issues();
        return IntStream.range(0, 30)
                .filter(build -> policy.changedFiles(build, issues, new SplittableRandom(5))
                        .orElse(List.of())
                        .contains("src/test/java/shop/PoolTest.java"));
    }

    private List<SimulatedIssue> issues(Population population) {
        return simulator.jobs(population).stream()
                .flatMap(job -> job.issues().stream())
                .toList();
    }
}
