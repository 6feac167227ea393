package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A general change-point method as a rule of fixes. It sees a test's runs from its first failure on, and a fix is a change
 * after which nothing failed.
 */
record ChangePointRule(String name, Supplier<Watcher> watchers) implements FixRule {
    /** The longest series that an offline method is given; two of them are quadratic. */
    private static final int WINDOW = 400;

    /** An offline method looks again when the silence has grown by this factor. */
    private static final double GROWTH = 1.15;

    /** Follows one test. */
    interface Watcher {
        /** The index of the latest change, if it has one to report after this run. */
        OptionalInt after(double[] runs, int run, int silence);
    }

    static ChangePointRule offline(String name, Segmenter method, int minSize) {
        // The last segment must be silent, so a look before there is room for one cannot find a fix.
        return new ChangePointRule(name, () -> (runs, run, silence) -> {
            if (silence < minSize || !isLook(silence)) {
                return OptionalInt.empty();
            }
            int start = Math.max(0, run + 1 - WINDOW);
            return Arrays.stream(method.segment(Arrays.copyOfRange(runs, start, run + 1))
                            .indexes())
                    .map(index -> start + index)
                    .max();
        });
    }

    static ChangePointRule online(String name, Function<Family, Monitor> method) {
        return new ChangePointRule(name, () -> {
            Monitor monitor = method.apply(Family.bernoulli());
            return (runs, run, silence) -> monitor.add(runs[run]).stream()
                    .mapToInt(alarm -> (int) alarm.index())
                    .findAny();
        });
    }

    private static boolean isLook(int silence) {
        int look = 1;
        while (look < silence) {
            look = (int) Math.ceil(look * GROWTH);
        }
        return look == silence && silence < WINDOW;
    }

    @Override
    public FixVerdicts rule(Job job) {
        FixVerdicts verdicts = new FixVerdicts();
        for (TestHistory series : job.series()) {
            int firstFailure = series.failureAfter(-1);
            int[] builds =
                    series.ran().stream().filter(build -> build >= firstFailure).toArray();
            double[] runs = Arrays.stream(builds)
                    .mapToDouble(build -> series.failed().get(build) ? 1 : 0)
                    .toArray();
            Watcher watcher = watchers.get();
            int lastFailure = 0;
            boolean fixed = false;
            for (int run = 0; run < runs.length; run++) {
                if (runs[run] == 1) {
                    lastFailure = run;
                    fixed = false;
                }
                int change =
                        watcher.after(runs, run, fixed ? 0 : run - lastFailure).orElse(-1);
                if (!fixed && change > lastFailure) {
                    fixed = true;
                    verdicts.add(series.test(), builds[run]);
                    verdicts.locate(series.test(), builds[run], builds[change]);
                }
            }
        }
        return verdicts;
    }
}
