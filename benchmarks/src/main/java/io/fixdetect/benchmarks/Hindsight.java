package io.fixdetect.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a judge did on a real history, where most fixes are unknown and only the later runs can tell.
 *
 * @param relapses the verdicts followed by a failure within {@link #LATER_RUNS}, out of those with so many later runs
 * @param delays of the known fixes
 */
record Hindsight(Share relapses, Delays delays) {
    static final int LATER_RUNS = 100;

    static Hindsight of(Verdicts verdicts, List<Series> tests, List<KnownFix> fixes) {
        Map<String, Series> byTest = tests.stream().collect(Collectors.toMap(Series::test, series -> series));
        return new Hindsight(
                tests.stream().map(series -> relapses(verdicts, series)).reduce(Share.NONE, Share::plus),
                new Delays(fixes.stream()
                        .map(fix ->
                                verdicts.delay(byTest.getOrDefault(fix.test(), new Series(fix.test())), fix.build()))
                        .toList()));
    }

    private static Share relapses(Verdicts verdicts, Series series) {
        List<Integer> counted = verdicts.about(series)
                .filter(build -> series.runAfter(build, LATER_RUNS) != Series.NEVER)
                .boxed()
                .toList();
        return Share.of(counted, build -> series.failureAfter(build) <= series.runAfter(build, LATER_RUNS));
    }
}
