package io.fixdetect.changepoint.fix;

import io.fixdetect.model.Internal;

/**
 * What one job's issues have shown so far: how they fail, how soon they get fixed and what a change is worth. Every
 * {@link FixPosterior} of the job shares it, takes its prior from it and teaches it in return.
 *
 * <p>This is incremental expectation-maximisation (Neal and Hinton, 1998): an issue replaces its own expected counts
 * whenever it learns more, so an early misreading is taken back.
 */
public final class Experience {
    private ExpectedCounts published = new ExpectedCounts();
    private final ExpectedCounts pending = new ExpectedCounts();
    private double fixedRunsPerSleptBuild;

    /** Ends a build. Until then its issues learn nothing from each other, so their order does not matter. */
    public void endBuild() {
        published = pending.copy();
    }

    /**
     * Counts a build for the issues that sleep through it. Without their clean runs, the few relapses that wake
     * issues would seem common.
     *
     * @hidden
     */
    @Internal
    public void addSleptBuild() {
        pending.fixedRuns += fixedRunsPerSleptBuild;
    }

    /**
     * Begins to count on an issue's fixed runs, so many for each build.
     *
     * @hidden
     */
    @Internal
    public void fallsAsleep(double fixedRunsPerBuild) {
        fixedRunsPerSleptBuild += fixedRunsPerBuild;
    }

    /**
     * Takes back what was counted for an issue that will now tell its real runs.
     *
     * @hidden
     */
    @Internal
    public void wakes(double fixedRunsPerBuild, int builds) {
        fixedRunsPerSleptBuild -= fixedRunsPerBuild;
        pending.fixedRuns -= fixedRunsPerBuild * builds;
    }

    void add(ExpectedCounts counts, double factor) {
        pending.add(counts, factor);
    }

    void addFixedRuns(double runs) {
        pending.fixedRuns += runs;
    }

    /** The prior for an issue leaves out what that issue taught, or its own runs would count twice. */
    Prior priorWithout(ExpectedCounts own) {
        ExpectedCounts others = published.copy();
        others.add(own, -1);
        return new Prior(others);
    }
}
