package io.fixdetect.issue;

import io.fixdetect.history.MainBuilds;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Tells in hindsight which of an issue's failures were breaks, and not flakes. */
public final class Breaks {
    /** A streak that the issue's other failures would make less often than this is no bad luck. */
    private static final double BY_CHANCE = 0.01;

    /** Flakes come in bursts, so two in a row say nothing where there are others. */
    static final int LASTING = 3;

    private Breaks() {}

    /** For how many runs its first break lasted, or 0 if it has also failed as a flake. */
    public static int runsOfFirst(TrackedIssue issue, MainBuilds builds) {
        ExposureLog log = issue.machine().log();
        if (!of(issue, builds).contains(log.history().failed())) {
            return 0;
        }
        int[] failures = log.failuresBetween(0, log.runs());
        return (int) IntStream.range(0, failures.length)
                .filter(i -> failures[i] == i)
                .count();
    }

    /** The indexes of the main builds from the start of each break to just before the pass that ended it. */
    static RoaringBitmap of(TrackedIssue issue, MainBuilds builds) {
        ExposureLog log = issue.machine().log();
        int[] failures = Arrays.stream(log.failuresBetween(0, log.runs()))
                .filter(run -> !issue.cues().retriesIn(log.buildOf(run)).passed())
                .toArray();
        int[] starts = IntStream.rangeClosed(0, failures.length)
                .filter(i -> i == 0 || i == failures.length || failures[i] > failures[i - 1] + 1)
                .toArray();
        RoaringBitmap broken = new RoaringBitmap();
        for (int streak = 0; streak < starts.length - 1; streak++) {
            int first = failures[starts[streak]];
            int length = starts[streak + 1] - starts[streak];
            boolean goesOn = first + length == log.runs();
            int end = goesOn ? builds.latest() + 1 : log.buildOf(first + length);
            boolean repaired = !goesOn
                    && IntStream.rangeClosed(log.buildOf(first + length - 1) + 1, end)
                            .anyMatch(build -> issue.cues().cueIn(build, builds).touchesIssue());
            int others = log.failures() - length;
            double rate = others / (double) Math.max(1, log.lastFailure() + 1 - length);
            if (others == 0
                    ? goesOn || repaired || length > 1
                    : (repaired || length >= LASTING) && (starts.length - 1) * Math.pow(rate, length - 1) < BY_CHANCE) {
                broken.add((long) log.buildOf(first), end);
            }
        }
        return broken;
    }
}
