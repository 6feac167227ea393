package io.fixdetect.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The results of one variant and shard of a build, however many files they came from.
 *
 * @param variant the configuration that the tests ran in (OS, JDK, matrix cell), or the empty string
 * @param shard which part of the suite this is, or the empty string
 * @param complete false if results are known to be missing, because a file was broken or the build was aborted
 * @param selected whether only some tests were chosen to run, so that a missing one has not been removed
 * @param files where the runs were read, if that is known. Equal results from other files are an equal report
 */
public record Report(
        String variant,
        String shard,
        List<TestRun> runs,
        boolean complete,
        boolean selected,
        @Internal List<ReportFile> files) {
    /**
     * A report that knows its files.
     *
     * @hidden
     */
    @Internal
    public Report {
        requireNonNull(variant, "variant");
        requireNonNull(shard, "shard");
        runs = List.copyOf(runs);
        files = List.copyOf(files);
    }

    /** A report that was not read from files. */
    public Report(String variant, String shard, List<TestRun> runs, boolean complete, boolean selected) {
        this(variant, shard, runs, complete, selected, List.of());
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
        return new Report(newVariant, shard, runs, complete, selected, files);
    }

    public Report withShard(String newShard) {
        return new Report(variant, newShard, runs, complete, selected, files);
    }

    public Report withSelected(boolean wereSelected) {
        return new Report(variant, shard, runs, complete, wereSelected, files);
    }

    /**
     * The same results, known to be all or not.
     *
     * @hidden
     */
    @Internal
    public Report withComplete(boolean isComplete) {
        return new Report(variant, shard, runs, isComplete, selected, files);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Report that
                && variant.equals(that.variant)
                && shard.equals(that.shard)
                && runs.equals(that.runs)
                && complete == that.complete
                && selected == that.selected;
    }

    @Override
    public int hashCode() {
        return Objects.hash(variant, shard, runs, complete, selected);
    }
}
