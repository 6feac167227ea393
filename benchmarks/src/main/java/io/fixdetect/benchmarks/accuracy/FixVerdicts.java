package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.TestHistory;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The builds at which a rule called each test fixed. */
final class FixVerdicts {
    private final Map<String, BitSet> buildsByTest = new HashMap<>();

    /** For each test, where a verdict puts the fix, by the verdict's build. */
    private final Map<String, Map<Integer, Integer>> locations = new HashMap<>();

    void locate(String test, int verdict, int fix) {
        locations.computeIfAbsent(test, unused -> new HashMap<>()).put(verdict, fix);
    }

    /** The runs between a true fix and where the verdict that confirms it puts it. */
    Optional<Double> locationError(TestHistory series, int fix) {
        return confirming(series, fix)
                .boxed()
                .findFirst()
                .map(locations.getOrDefault(series.test(), Map.of())::get)
                .map(located -> (double) series.runsBetween(Math.min(fix, located), Math.max(fix, located) - 1));
    }

    private IntStream confirming(TestHistory series, int fix) {
        int nextFailure = series.failureAfter(fix - 1);
        return about(series).filter(build -> build >= fix && build < nextFailure);
    }

    void add(String test, int build) {
        buildsByTest.computeIfAbsent(test, unused -> new BitSet()).set(build);
    }

    /** Oldest first. */
    IntStream about(TestHistory series) {
        return buildsByTest.getOrDefault(series.test(), new BitSet()).stream();
    }

    /**
     * The runs from a true fix to its confirmation, both included, or infinity for a miss. A verdict from before the fix
     * was a lucky guess, and one after the test's next failure is about something else: neither confirms it.
     */
    double delay(TestHistory series, int fix) {
        return confirming(series, fix)
                .mapToDouble(build -> series.runsBetween(fix, build))
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
