package io.fixdetect.benchmarks.simulation;

import java.util.function.IntToDoubleFunction;

/**
 * The hidden truth about one simulated issue.
 *
 * @param fix the first build without it, or {@link TestHistory#NEVER}
 * @param chance the probability that an attempt fails, by build, from {@code start} until {@code fix}
 */
public record Fault(int start, int fix, boolean hardBreak, IntToDoubleFunction chance) {
    static Fault hardBreak(int start, int builds) {
        return new Fault(start, start + builds, true, build -> 1);
    }

    static Fault flaky(int start, int fix, double rate) {
        return new Fault(start, fix, false, build -> rate);
    }

    /** Changes its rate at one build, and is never fixed. */
    public static Fault step(int start, double before, int step, double after) {
        return new Fault(start, TestHistory.NEVER, false, build -> build < step ? before : after);
    }

    double chanceAt(int build) {
        return build < start || build >= fix ? 0 : chance.applyAsDouble(build);
    }
}
