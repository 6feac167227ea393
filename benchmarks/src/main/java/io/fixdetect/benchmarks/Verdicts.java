package io.fixdetect.benchmarks;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The builds at which a judge called each test fixed. */
final class Verdicts {
    private final Map<String, BitSet> buildsByTest = new HashMap<>();

    void add(String test, int build) {
        buildsByTest.computeIfAbsent(test, unused -> new BitSet()).set(build);
    }

    /** Oldest first. */
    IntStream about(Series series) {
        return buildsByTest.getOrDefault(series.test(), new BitSet()).stream();
    }

    /**
     * The runs from a true fix to its confirmation, both included, or infinity for a miss. A verdict from before the fix
     * was a lucky guess, and one after the test's next failure is about something else: neither confirms it.
     */
    double delay(Series series, int fix) {
        int nextFailure = series.failureAfter(fix - 1);
        return about(series)
                .filter(build -> build >= fix && build < nextFailure)
                .mapToDouble(build -> series.runsBetween(fix, build))
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
