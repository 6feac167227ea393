package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.simulation.TestHistory;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a rule did on a real history, where most fixes are unknown and only the later runs can tell.
 *
 * @param relapses the verdicts followed by a failure within {@link #LATER_RUNS}, out of those with so many later runs
 * @param delays of the known fixes
 */
record RealHistoryScore(Share relapses, ConfirmationDelays delays) {
    static final int LATER_RUNS = 100;

    static RealHistoryScore of(FixVerdicts verdicts, List<TestHistory> tests, List<KnownFix> fixes) {
        Map<String, TestHistory> byTest = tests.stream().collect(Collectors.toMap(TestHistory::test, series -> series));
        return new RealHistoryScore(
                tests.stream().map(series -> relapses(verdicts, series)).reduce(Share.NONE, Share::plus),
                new ConfirmationDelays(fixes.stream()
                        .map(fix -> verdicts.delay(
                                byTest.getOrDefault(fix.test(), new TestHistory(fix.test())), fix.build()))
                        .toList()));
    }

    private static Share relapses(FixVerdicts verdicts, TestHistory series) {
        List<Integer> counted = verdicts.about(series)
                .filter(build -> series.runAfter(build, LATER_RUNS) != TestHistory.NEVER)
                .boxed()
                .toList();
        return Share.of(counted, build -> series.failureAfter(build) <= series.runAfter(build, LATER_RUNS));
    }
}
