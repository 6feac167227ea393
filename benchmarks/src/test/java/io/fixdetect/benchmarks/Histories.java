package io.fixdetect.benchmarks;

import java.util.Arrays;
import java.util.List;

/** Histories written one character a build: {@code .} passed, {@code F} failed, {@code -} did not run. */
final class Histories {
    static final String TEST = "shop.PoolTest#drains";

    private Histories() {}

    static Series series(String history) {
        Series series = new Series(TEST);
        for (int build = 0; build < history.length(); build++) {
            if (history.charAt(build) != '-') {
                series.add(build, history.charAt(build) == 'F');
            }
        }
        return series;
    }

    /** A {@code |} stands before the first build that holds the fix. */
    static SimulatedJob job(String history) {
        String runs = history.replace("|", "");
        int fix = history.contains("|") ? history.indexOf('|') : Series.NEVER;
        return new SimulatedJob(
                List.of(new SimulatedIssue(series(runs), fix, false, List.of())),
                Pipeline.PLAIN.withBuilds(runs.length()),
                0);
    }

    static List<SimulatedJob> jobs(String... histories) {
        return Arrays.stream(histories).map(Histories::job).toList();
    }
}
