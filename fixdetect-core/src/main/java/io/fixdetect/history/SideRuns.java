package io.fixdetect.history;

import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/**
 * The builds of side branches, as evidence for and against the fixes that they hold. Each is kept under the next build
 * of the main branch, and an issue reads them when it takes that in, so recording one wakes no issue.
 */
public final class SideRuns {
    /** A larger change may well concern any test. */
    private static final int MOST_CHANGED_FILES = 100;

    /** Further green builds between two of the main branch would tell little more of so short a time. As many red ones are still kept. */
    private static final int MOST_PER_MAIN_BUILD = 50;

    /** The share by which the usual number for each main build follows the latest. */
    private static final double FADING = 0.1;

    /**
     * One build of a side branch.
     *
     * @param fork the index of the latest main build whose code it has
     * @param failures those that the branch's previous build did not have
     */
    public record Run(int fork, List<String> changedFiles, List<Passes> passes, List<Failed> failures) {
        public boolean passed(TestInVariant test, int number, TestCatalog catalog) {
            return passes.stream()
                    .anyMatch(own -> own.variant.equals(test.variant()) && catalog.covers(own.tests, number));
        }
    }

    public record Passes(String variant, RoaringBitmap tests) {}

    /** A failure, by the group of its symptom. */
    public record Failed(String group, TestInVariant where) {}

    private record Runs(List<Run> runs) {}

    private static final class Summary {
        private double perMainBuild;
    }

    private final MainBuilds builds;
    private final StateTable<Runs> beforeBuild;
    private final Summary summary;

    SideRuns(JobState state, MainBuilds builds) {
        this.builds = builds;
        beforeBuild = state.table("sideRuns", Runs.class);
        summary = state.value("sideRunsPerBuild", Summary.class, Summary::new);
    }

    public void add(int fork, List<String> changedFiles, BuildResults results, List<Failed> failures) {
        if (changedFiles.size() <= MOST_CHANGED_FILES
                && before(builds.latest() + 1).size() < (failures.isEmpty() ? 1 : 2) * MOST_PER_MAIN_BUILD) {
            List<Passes> passes = results.variants().stream()
                    .map(variant ->
                            new Passes(variant.variant(), variant.passed().clone()))
                    .toList();
            beforeBuild
                    .get(builds.latest() + 1, () -> new Runs(new ArrayList<>()))
                    .runs
                    .add(new Run(fork, changedFiles, passes, failures));
        }
    }

    /** Comes after each build of the main branch. */
    public void endBuild() {
        summary.perMainBuild += FADING * (before(builds.latest()).size() - summary.perMainBuild);
    }

    /** How many there have lately been for each build of the main branch. */
    public double perMainBuild() {
        return summary.perMainBuild;
    }

    /** Those that came between a build of the main branch and the one before it. */
    public List<Run> before(int build) {
        return beforeBuild.find(build).map(Runs::runs).orElse(List.of());
    }
}
