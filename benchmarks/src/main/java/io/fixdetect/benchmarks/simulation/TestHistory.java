package io.fixdetect.benchmarks.simulation;

import java.util.BitSet;

/** The numbers of the builds in which one test ran, and of those in which it failed at least once. */
public record TestHistory(String test, BitSet ran, BitSet failed) {
    /** Later than any build. */
    public static final int NEVER = Integer.MAX_VALUE;

    public TestHistory(String test) {
        this(test, new BitSet(), new BitSet());
    }

    public void add(int build, boolean fails) {
        ran.set(build);
        if (fails) {
            failed.set(build);
        }
    }

    public int runs() {
        return ran.cardinality();
    }

    public int failures() {
        return failed.cardinality();
    }

    /** Both ends included. */
    public int runsBetween(int firstBuild, int lastBuild) {
        return ran.get(firstBuild, lastBuild + 1).cardinality();
    }

    /** The build of the first failure after the given build, or {@link #NEVER}. */
    public int failureAfter(int build) {
        int next = failed.nextSetBit(build + 1);
        return next < 0 ? NEVER : next;
    }

    /** The build of the nth run after the given build, or {@link #NEVER}. */
    public int runAfter(int build, int nth) {
        int at = build;
        for (int i = 0; i < nth; i++) {
            at = ran.nextSetBit(at + 1);
            if (at < 0) {
                return NEVER;
            }
        }
        return at;
    }
}
