package io.fixdetect.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An issue's exposures and failures over the builds of the main branch, from its first failure on. */
public final class Timeline {
    private final List<String> builds;
    private final int[] exposureEdges;
    private final int[] failures;

    /**
     * Takes indexes into {@code builds}, ascending.
     *
     * @param exposureEdges where a stretch of exposures starts, where it has ended, where the next starts, and so on
     */
    public Timeline(List<String> builds, int[] exposureEdges, int[] failures) {
        this.builds = List.copyOf(builds);
        this.exposureEdges = exposureEdges.clone();
        this.failures = failures.clone();
    }

    /** The ids of all builds of the main branch, oldest first. */
    public List<String> builds() {
        return builds;
    }

    /** The index of the first failure. What its tests did before is not kept. */
    public int start() {
        return failures.length == 0 ? builds.size() : failures[0];
    }

    public boolean exposed(int build) {
        int found = Arrays.binarySearch(exposureEdges, build);
        return (found >= 0 ? found + 1 : -found - 1) % 2 == 1;
    }

    /** The indexes of the builds in which it had its chance, ascending. */
    public IntStream exposedBuilds() {
        return IntStream.range(start(), builds.size()).filter(this::exposed);
    }

    public boolean failed(int build) {
        return Arrays.binarySearch(failures, build) >= 0;
    }

    /** The exposures among the builds from {@code from} up to but not including {@code to}. */
    public Tally between(int from, int to) {
        int runs = 0;
        for (int i = below(exposureEdges, from) & ~1; i < exposureEdges.length && exposureEdges[i] < to; i += 2) {
            runs += Math.max(0, Math.min(to, exposureEdges[i + 1]) - Math.max(from, exposureEdges[i]));
        }
        return new Tally(below(failures, to) - below(failures, from), runs);
    }

    private static int below(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timeline that
                && builds.equals(that.builds)
                && Arrays.equals(exposureEdges, that.exposureEdges)
                && Arrays.equals(failures, that.failures);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(exposureEdges) + Arrays.hashCode(failures);
    }

    @Override
    public String toString() {
        return "Timeline" + between(0, builds.size());
    }
}
