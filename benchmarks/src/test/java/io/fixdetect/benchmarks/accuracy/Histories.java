package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Pipeline;
import io.fixdetect.benchmarks.simulation.SimulatedIssue;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import io.fixdetect.benchmarks.simulation.TestHistory;
import java.util.Arrays;
import java.util.List;

/** Histories written one character a build: {@code .} passed, {@code F} failed, {@code -} did not run. */
public final class Histories {
    public static final String TEST = "shop.PoolTest#drains";

    private Histories() {}

    public static TestHistory series(String history) {
        TestHistory series = new TestHistory(TEST);
        for (int build = 0; build < history.length(); build++) {
            if (history.charAt(build) != '-') {
                series.add(build, history.charAt(build) == 'F');
            }
        }
        return series;
    }

    /** A {@code |} stands before the first build that holds the fix. */
    public static SimulatedJob job(String history) {
        String runs = history.replace("|", "");
        int fix = history.contains("|") ? history.indexOf('|') : TestHistory.NEVER;
        return new SimulatedJob(
                List.of(new SimulatedIssue(series(runs), fix, false, List.of())),
                Pipeline.PLAIN.withBuilds(runs.length()),
                0);
    }

    public static List<SimulatedJob> jobs(String... histories) {
        return Arrays.stream(histories).map(Histories::job).toList();
    }
}
