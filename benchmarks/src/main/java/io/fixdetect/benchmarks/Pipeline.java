package io.fixdetect.benchmarks;

/**
 * How a simulated job runs its tests, and what it reports.
 *
 * @param reruns how often a failed test is tried again at most
 * @param selected the probability that a test runs in a build
 */
record Pipeline(int builds, int reruns, double selected, ChangePolicy changes) {
    static final Pipeline PLAIN = new Pipeline(Faults.BUILDS, 0, 1, ChangePolicy.UNKNOWN);

    Pipeline withBuilds(int count) {
        return new Pipeline(count, reruns, selected, changes);
    }

    Pipeline withReruns(int count) {
        return new Pipeline(builds, count, selected, changes);
    }

    Pipeline withSelected(double share) {
        return new Pipeline(builds, reruns, share, changes);
    }

    Pipeline withChanges(ChangePolicy policy) {
        return new Pipeline(builds, reruns, selected, policy);
    }
}
