package io.fixdetect.benchmarks.simulation;

/**
 * How a simulated job runs its tests, and what it reports.
 *
 * @param reruns how often a failed test is tried again at most
 * @param selected the probability that a test runs in a build
 * @param sideBuilds how many side branches are built for each build of the main one
 */
public record Pipeline(int builds, int reruns, double selected, ChangePolicy changes, int sideBuilds) {
    public static final Pipeline PLAIN = new Pipeline(FaultGenerator.BUILDS, 0, 1, ChangePolicy.UNKNOWN, 0);

    public Pipeline withBuilds(int count) {
        return new Pipeline(count, reruns, selected, changes, sideBuilds);
    }

    public Pipeline withReruns(int count) {
        return new Pipeline(builds, count, selected, changes, sideBuilds);
    }

    public Pipeline withSelected(double share) {
        return new Pipeline(builds, reruns, share, changes, sideBuilds);
    }

    public Pipeline withChanges(ChangePolicy policy) {
        return new Pipeline(builds, reruns, selected, policy, sideBuilds);
    }

    public Pipeline withSideBuilds(int count) {
        return new Pipeline(builds, reruns, selected, changes, count);
    }
}
