package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.model.Tally;
import org.roaringbitmap.RoaringBitmap;

/**
 * An issue's exposures, called runs here and counted from its first failure, and the builds that they were. The passes
 * that led up to that failure have negative numbers.
 */
public final class ExposureLog {
    private final SuiteHistory.Lead lead;
    private final RoaringBitmap exposedBuilds = new RoaringBitmap();
    private final RoaringBitmap failedRuns = new RoaringBitmap();
    private int runs;

    ExposureLog(SuiteHistory.Lead lead) {
        this.lead = lead;
    }

    /** Adds the builds from one up to another as passes. */
    void addPasses(int from, int to) {
        exposedBuilds.add((long) from, to);
        exposedBuilds.runOptimize();
        runs += to - from;
    }

    /** The index of the latest build in which the issue had its chance. */
    public int latestBuild() {
        return exposedBuilds.last();
    }

    void add(int build, boolean failed) {
        exposedBuilds.add(build);
        if (failed) {
            failedRuns.add(runs);
        }
        runs++;
    }

    public int runs() {
        return runs;
    }

    public int failures() {
        return failedRuns.getCardinality();
    }

    int lastFailure() {
        return failedRuns.last();
    }

    public SuiteHistory.Lead lead() {
        return lead;
    }

    int firstRun() {
        return -lead.passes();
    }

    /** The runs of the latest failures, ascending. */
    int[] latestFailures(int most) {
        int[] latest = new int[Math.min(most, failures())];
        var newestFirst = failedRuns.getReverseIntIterator();
        for (int i = latest.length - 1; i >= 0; i--) {
            latest[i] = newestFirst.next();
        }
        return latest;
    }

    /** The runs of the failures from one run up to another, ascending. */
    int[] failuresBetween(int from, int to) {
        return failedRuns.selectRange(Math.max(0, from), Math.max(0, to)).toArray();
    }

    /** The run of the last failure before a run, or -1. */
    int failureBefore(int run) {
        return run <= 0 ? -1 : (int) failedRuns.previousValue(run - 1);
    }

    /** The index of a run's build. */
    public int buildOf(int run) {
        return run >= 0 ? exposedBuilds.select(run) : lead.buildOf(run);
    }

    /** Builds in which the tests did not run may hold a change just as well as the next in which they did. */
    public Location buildsOf(Location runs) {
        return new Location(buildOf(runs.first() - 1) + 1, buildOf(runs.likeliest()), buildOf(runs.last()));
    }

    /** The first run in the given build or after it. */
    int firstRunFrom(int build) {
        int first = exposedBuilds.first();
        if (build >= first) {
            return build == first ? 0 : exposedBuilds.rank(build - 1);
        }
        return lead.firstRunFrom(build);
    }

    public Tally between(int from, int to) {
        return new Tally((int) failedRuns.rangeCardinality(Math.max(0, from), Math.max(0, to)), to - from);
    }

    public FailureHistory history() {
        return new FailureHistory(
                exposedBuilds,
                RoaringBitmap.bitmapOf(failedRuns.stream().map(this::buildOf).toArray()));
    }
}
