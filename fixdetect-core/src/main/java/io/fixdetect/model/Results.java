package io.fixdetect.model;

/** Runs counted by {@link Result}. Flaky ones are not among the passed. */
public record Results(long passed, long failed, long flaky, long skipped) {
    public static final Results NONE = new Results(0, 0, 0, 0);

    public static Results of(Iterable<TestRun> runs) {
        long[] counts = new long[Result.values().length];
        for (TestRun run : runs) {
            counts[run.result().ordinal()]++;
        }
        return new Results(
                counts[Result.PASSED.ordinal()],
                counts[Result.FAILED.ordinal()],
                counts[Result.FLAKY.ordinal()],
                counts[Result.SKIPPED.ordinal()]);
    }

    public Results plus(Results other) {
        return new Results(passed + other.passed, failed + other.failed, flaky + other.flaky, skipped + other.skipped);
    }

    /** The runs that were not skipped. */
    public long ran() {
        return passed + failed + flaky;
    }
}
