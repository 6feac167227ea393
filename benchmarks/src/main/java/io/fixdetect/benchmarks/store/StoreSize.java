package io.fixdetect.benchmarks.store;

import java.io.IOException;
import java.util.Locale;

/** Prints by how much the file grows with each passing build of a {@link LargeJob}. */
public final class StoreSize {
    private static final int BUILDS = 100;

    private StoreSize() {}

    public static void main(String[] args) throws IOException {
        measure("outcomes only", false);
        measure("outcomes and durations", true);
    }

    private static void measure(String name, boolean timed) throws IOException {
        LargeJob job = new LargeJob(false);
        try (ScratchStore store = new ScratchStore(job, 1, timed)) {
            long first = store.bytes();
            long most = 0;
            for (int number = 2; number <= BUILDS + 1; number++) {
                long before = store.bytes();
                store.detector().record(job.build(number, timed));
                most = Math.max(most, store.bytes() - before);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: %,d bytes after the first build; each of the next %d adds %,d on average and %,d at most%n",
                    name,
                    first,
                    BUILDS,
                    (store.bytes() - first) / BUILDS,
                    most);
        }
    }
}
