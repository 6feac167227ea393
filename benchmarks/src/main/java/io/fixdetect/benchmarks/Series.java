package io.fixdetect.benchmarks;

import java.util.BitSet;

/** The numbers of the builds in which one test ran, and of those in which it failed at least once. */
record Series(String test, BitSet ran, BitSet failed) {
    /** Later than any build. */
    static final int NEVER = Integer.MAX_VALUE;

    Series(String test) {
        this(test, new BitSet(), new BitSet());
    }

    void add(int build, boolean fails) {
        ran.set(build);
        if (fails) {
            failed.set(build);
        }
    }

    int runs() {
        return ran.cardinality();
    }

    int failures() {
        return failed.cardinality();
    }

    /** Both ends included. */
    int runsBetween(int firstBuild, int lastBuild) {
        return ran.get(firstBuild, lastBuild + 1).cardinality();
    }

    /** The build of the first failure after the given build, or {@link #NEVER}. */
    int failureAfter(int build) {
        int next = failed.nextSetBit(build + 1);
        return next < 0 ? NEVER : next;
    }

    /** The build of the nth run after the given build, or {@link #NEVER}. */
    int runAfter(int build, int nth) {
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
