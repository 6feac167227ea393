package io.fixdetect.model;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The results of one variant and shard of a build, however many files they came from.
 *
 * @param variant the configuration that the tests ran in (OS, JDK, matrix cell), or the empty string
 * @param shard which part of the suite this is, or the empty string
 * @param complete false if results are known to be missing, because a file was broken or the build was aborted
 * @param selected whether only some tests were chosen to run, so that a missing one has not been removed
 */
public record Report(String variant, String shard, List<TestRun> runs, boolean complete, boolean selected) {
    public Report {
        requireNonNull(variant, "variant");
        requireNonNull(shard, "shard");
        runs = List.copyOf(runs);
    }

    /** A report of tests that were not selected. */
    public Report(String variant, String shard, List<TestRun> runs, boolean complete) {
        this(variant, shard, runs, complete, false);
    }

    /** A complete report with neither variant nor shard. */
    public static Report of(List<TestRun> runs) {
        return new Report("", "", runs, true);
    }

    public Report withVariant(String newVariant) {
        return new Report(newVariant, shard, runs, complete, selected);
    }

    public Report withShard(String newShard) {
        return new Report(variant, newShard, runs, complete, selected);
    }

    public Report withSelected(boolean wereSelected) {
        return new Report(variant, shard, runs, complete, wereSelected);
    }
}
