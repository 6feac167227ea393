package io.fixdetect.benchmarks.causal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A kind of simulated project.
 *
 * @param noisy whether failures come in bursts, tests also fail that way without their bug, and some do not run
 */
record Scenario(int bugs, int mostCommitsPerBuild, boolean noisy) {
    static final int SEVERAL_BUGS = 20;
    static final int SEVERAL_COMMITS = 5;

    static List<Scenario> all() {
        List<Scenario> all = new ArrayList<>();
        for (boolean noisy : new boolean[] {false, true}) {
            for (int commits : new int[] {1, SEVERAL_COMMITS}) {
                all.add(new Scenario(1, commits, noisy));
                all.add(new Scenario(SEVERAL_BUGS, commits, noisy));
            }
        }
        return all;
    }

    /** As many bugs in all as in the given number of projects with several. */
    Iterable<Project> projects(long seed, int jobs) {
        return () -> new SplittableRandom(31 * seed + all().indexOf(this))
                .splits((long) jobs * SEVERAL_BUGS / bugs)
                .map(random -> new Project(this, new SplittableRandom(random.nextLong())))
                .iterator();
    }

    @Override
    public String toString() {
        return (bugs == 1 ? "one bug" : "several bugs") + ", "
                + (mostCommitsPerBuild == 1 ? "one commit" : "several commits") + (noisy ? ", noise" : "");
    }
}
