package io.fixdetect.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An issue's exposures and failures over the builds of the main branch, from its first failure on. */
public final class Timeline {
    /**
     * The passes in a row that led up to the first failure. They are no exposures.
     *
     * @param from the index of the first of them
     * @param to the index after the last. If they are fewer than the builds between, it is not known which those were
     */
    public record Lead(int passes, int from, int to) {
        public static final Lead NONE = new Lead(0, 0, 0);
    }

    private final BuildList builds;
    private final Lead lead;
    private final int[] exposureEdges;
    private final int[] failures;
    private final Map<TestId, Timeline> byTest;

    /**
     * Takes indexes into {@code builds}, ascending.
     *
     * @param exposureEdges where a stretch of exposures starts, where it has ended, where the next starts, and so on
     * @param byTest the timeline of each of its tests, if it has several
     */
    public Timeline(BuildList builds, int[] exposureEdges, int[] failures, Map<TestId, Timeline> byTest) {
        this(builds, Lead.NONE, exposureEdges, failures, byTest);
    }

    public Timeline(BuildList builds, Lead lead, int[] exposureEdges, int[] failures, Map<TestId, Timeline> byTest) {
        this.builds = builds;
        this.lead = lead.passes == 0 ? Lead.NONE : lead;
        this.exposureEdges = exposureEdges.clone();
        this.failures = failures.clone();
        this.byTest = byTest.isEmpty() ? Map.of() : new HashMap<>(byTest);
    }

    /** Has run wherever any of them has, and failed likewise. They are of one job. */
    public static Timeline ofAny(List<Timeline> all) {
        BitSet exposed = new BitSet();
        all.forEach(one -> one.exposedBuilds().forEach(exposed::set));
        BitSet edges = new BitSet();
        exposed.stream().forEach(build -> edges.flip(build, build + 2));
        return new Timeline(
                all.get(0).builds,
                Collections.min(all, Comparator.comparingInt(Timeline::start)).lead,
                edges.stream().toArray(),
                all.stream()
                        .flatMapToInt(Timeline::failedBuilds)
                        .distinct()
                        .sorted()
                        .toArray(),
                Map.of());
    }

    /** The ids of all builds of the main branch, oldest first. */
    public List<String> builds() {
        return builds.ids();
    }

    /** The same with their times. */
    public BuildList buildList() {
        return builds;
    }

    /** The runs of one of the tests, and those in which that showed the issue. */
    public Optional<Timeline> of(TestId test) {
        return byTest.isEmpty() ? Optional.of(this) : Optional.ofNullable(byTest.get(test));
    }

    /** The indexes of the builds in which it failed, ascending. */
    public IntStream failedBuilds() {
        return Arrays.stream(failures);
    }

    public Lead lead() {
        return lead;
    }

    /** The index of the first failure. Of what its tests did before, only the {@link #lead} is kept. */
    public int start() {
        return failures.length == 0 ? builds().size() : failures[0];
    }

    public boolean exposed(int build) {
        int found = Arrays.binarySearch(exposureEdges, build);
        return (found >= 0 ? found + 1 : -found - 1) % 2 == 1;
    }

    /** The indexes of the builds in which it had its chance, ascending. */
    public IntStream exposedBuilds() {
        return IntStream.range(start(), builds().size()).filter(this::exposed);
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
                && lead.equals(that.lead)
                && Arrays.equals(exposureEdges, that.exposureEdges)
                && Arrays.equals(failures, that.failures);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(exposureEdges) + Arrays.hashCode(failures);
    }

    @Override
    public String toString() {
        return "Timeline" + between(0, builds().size());
    }
}
