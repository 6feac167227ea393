package io.fixdetect.issue;

import io.fixdetect.causal.Pair;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.model.BuildList;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** The main builds in which something had its chance to fail, and those of them in which it did. */
public record FailureHistory(RoaringBitmap exposed, RoaringBitmap failed) {
    /** Exposures mostly come in long stretches, which take little room once they are compacted. */
    private static final int BUILDS_PER_COMPACTION = 64;

    /** No more of the passes before a first failure are kept where they were not in consecutive builds. */
    private static final int MOST_SCATTERED_PASSES = 500;

    /** Starts with the passes that led up to a first failure. */
    static FailureHistory after(SuiteHistory.Lead lead) {
        RoaringBitmap exposed = new RoaringBitmap();
        if (lead.passes() == lead.until() + 1 - lead.since()) {
            exposed.add((long) lead.since(), lead.until() + 1);
        } else {
            for (int run = -Math.min(lead.passes(), MOST_SCATTERED_PASSES); run < 0; run++) {
                exposed.add(lead.buildOf(run));
            }
        }
        return new FailureHistory(exposed, new RoaringBitmap());
    }

    /** Fails wherever any of them does. */
    public static FailureHistory ofAny(Collection<FailureHistory> all) {
        if (all.size() == 1) {
            return all.iterator().next();
        }
        return new FailureHistory(
                RoaringBitmap.or(all.stream().map(FailureHistory::exposed).iterator()),
                RoaringBitmap.or(all.stream().map(FailureHistory::failed).iterator()));
    }

    /** Fails wherever at least half of those that ran do. Unlike a union, it does not grow with each that joins. */
    public static FailureHistory ofMost(List<FailureHistory> all) {
        FailureHistory any = ofAny(all);
        if (all.size() <= 2) {
            return any;
        }
        RoaringBitmap failed = new RoaringBitmap();
        for (int build : any.failed) {
            int lead = 0;
            for (FailureHistory one : all) {
                if (one.exposed.contains(build)) {
                    lead += one.failed.contains(build) ? 1 : -1;
                }
            }
            if (lead >= 0) {
                failed.add(build);
            }
        }
        return new FailureHistory(any.exposed, failed);
    }

    void addFailure(int build) {
        exposed.add(build);
        failed.add(build);
    }

    /** Adds the builds from one up to another. */
    void addPasses(int from, int to) {
        exposed.add((long) from, to);
        if (to / BUILDS_PER_COMPACTION > from / BUILDS_PER_COMPACTION) {
            exposed.runOptimize();
        }
    }

    public int failures() {
        return failed.getCardinality();
    }

    public boolean passedIn(int build) {
        return exposed.contains(build) && !failed.contains(build);
    }

    /** Of the builds in which both ran and either failed, those in which both did. */
    public Tally sharedWith(FailureHistory other) {
        int both = RoaringBitmap.andCardinality(failed, other.failed);
        int own = RoaringBitmap.andCardinality(failed, other.exposed);
        return new Tally(both, own + RoaringBitmap.andCardinality(other.failed, exposed) - both);
    }

    /** Whether most of its failures came before the other ever ran or after it last did, where nothing compares. */
    public boolean failsMostlyBeyond(FailureHistory other) {
        long within = failed.rangeCardinality(other.exposed.first(), other.exposed.last() + 1L);
        return failures() > 2 * within;
    }

    public Pair pairWith(FailureHistory other) {
        RoaringBitmap joint = RoaringBitmap.and(exposed, other.exposed);
        return new Pair(placesIn(joint), other.placesIn(joint), joint.getCardinality());
    }

    private int[] placesIn(RoaringBitmap builds) {
        return failed.stream()
                .filter(builds::contains)
                .map(build -> builds.rank(build) - 1)
                .toArray();
    }

    /** Equal for equal failures, and almost never else. */
    public long fingerprint() {
        return failed.stream().asLongStream().reduce(1, (hash, build) -> hash * 1_000_003 + build);
    }

    /** From its first failure on. */
    public Timeline timeline(BuildList builds, SuiteHistory.Lead lead, Map<TestId, Timeline> byTest) {
        IntStream.Builder edges = IntStream.builder();
        for (long start = failed.first(); start >= 0; ) {
            int end = (int) exposed.nextAbsentValue((int) start);
            edges.add((int) start).add(end);
            start = exposed.nextValue(end);
        }
        return new Timeline(
                builds,
                new Timeline.Lead(lead.passes(), lead.since(), lead.until() + 1),
                edges.build().toArray(),
                failed.toArray(),
                byTest);
    }
}
