package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.format.RunsByTest;
import io.fixdetect.ingest.values.CommitCollector;
import io.fixdetect.model.Build;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the rows of one build of a history CSV. The first that gives a fact about the build decides it. */
final class BuildRows {
    /** @param flags in an export, whose reports of one variant and shard may differ in them */
    private record ReportKey(String variant, String shard, List<Boolean> flags) {}

    private record RunsKey(String project, boolean repeated) {}

    private record RunKey(ReportKey report, RunsKey runs, TestId test) {}

    /** The latest attempt of a run, and in which stretch of the build's rows it stood. */
    private record Seen(int stretch, Outcome outcome) {}

    private static final class ReportRows {
        final Map<RunsKey, List<TestRun>> runs = new LinkedHashMap<>();
        boolean incomplete;
        boolean selected;
    }

    private final String source;
    private final HistoryIndex index;
    private final HistoryIndex.Rows expected;
    private final boolean reordered;
    private final CellWarnings cellWarnings;
    private final Map<ReportKey, ReportRows> reports = new LinkedHashMap<>();
    private final Map<RunKey, Seen> seen = new HashMap<>();
    private final List<ExportCells.Cell> details = new ArrayList<>();
    private long count;
    private int stretch;
    private String commit = "";
    private String parents = "";
    private String branch = "";
    private String base = "";
    private boolean export;

    /** @param reordered whether the file is not in the order of its builds, which casts doubt on that of its retries */
    BuildRows(
            String source,
            HistoryIndex index,
            HistoryIndex.Rows expected,
            boolean reordered,
            CellWarnings cellWarnings) {
        this.source = source;
        this.index = index;
        this.expected = expected;
        this.reordered = reordered;
        this.cellWarnings = cellWarnings;
    }

    /** @param resumes whether the row before was another build's */
    void add(HistoryRow row, boolean resumes) throws InputException {
        count++;
        stretch += resumes ? 1 : 0;
        export = row.isExport();
        addFacts(row);
        if (!row.isAttempt() && row.incomplete.text().isEmpty()) {
            return;
        }
        ReportKey key = new ReportKey(
                index.variant(row.variant()),
                row.shard.text(),
                export ? List.of(row.incomplete.flag(), row.selected.flag(), row.isAttempt()) : List.of());
        ReportRows report = reports.computeIfAbsent(key, unused -> new ReportRows());
        report.incomplete |= row.incomplete.flag();
        report.selected |= row.selected.flag();
        if (row.isAttempt()) {
            RunsKey runs = new RunsKey(row.subvariant.text(), row.repeated.flag());
            TestRun run = row.run(cellWarnings);
            if (reordered) {
                requireClearRetries(
                        new RunKey(key, runs, run.test()), run.attempts().get(0).outcome(), row.table);
            }
            report.runs.computeIfAbsent(runs, unused -> new ArrayList<>()).add(run);
        }
    }

    private void addFacts(HistoryRow row) throws InputException {
        String named = index.branch(row.branch.text());
        if (!named.isEmpty() && !branch.isEmpty() && !isSameBranch(named, branch)) {
            if (stretch > 1) {
                throw row.table.error(twoBranches(named));
            }
            cellWarnings.add("branch", row.table.warning(twoBranches(named)));
        }
        if (stretch > 1
                && !commit.isEmpty()
                && !row.commit.text().isEmpty()
                && !row.commit.text().equals(commit)) {
            throw BuildOrder.apart(source, expected, ", and name different commits");
        }
        commit = commit.isEmpty() ? row.commit.text() : commit;
        parents = parents.isEmpty() ? row.parents.text() : parents;
        branch = branch.isEmpty() ? named : branch;
        base = base.isEmpty() ? row.base.text() : base;
        if (!row.details.text().isEmpty()) {
            details.add(ExportCells.read(row));
        }
    }

    private String twoBranches(String second) {
        return "build " + expected.id + " is of the branch " + branch + ", but this row says " + second
                + "; give each branch's builds ids of their own, such as " + second + "-" + expected.id;
    }

    /** One may have {@code origin/} in front. */
    private static boolean isSameBranch(String one, String other) {
        return one.equalsIgnoreCase(other) || one.endsWith("/" + other) || other.endsWith("/" + one);
    }

    /** Sorting a file can part a run's attempts or turn them round, and two jobs may use the same ids. */
    private void requireClearRetries(RunKey run, Outcome outcome, CsvTable table) throws InputException {
        Seen before = seen.put(run, new Seen(stretch, outcome));
        if (before != null && before.stretch != stretch) {
            throw BuildOrder.apart(source, expected, ", and " + run.test + " is in more than one part");
        }
        if (before != null && before.outcome == Outcome.PASS && outcome.isFailure()) {
            throw table.error("the builds are not oldest first, so it is not clear whether " + run.test
                    + " passed before or after it failed in build " + expected.id + "; " + BuildOrder.REMEDY);
        }
    }

    boolean isWhole() {
        return count == expected.count;
    }

    DetailedBuild complete(Build.Builder build) throws InputException {
        // In a file that a person wrote, one cell speaks for the whole build.
        boolean selected = !export && reports.values().stream().anyMatch(report -> report.selected);
        reports.forEach((key, report) -> build.report(
                new Report(key.variant, key.shard, runsOf(report), !report.incomplete, selected || report.selected)));
        build.commit(commit)
                .parents(CommitCollector.splitIds(parents))
                .branch(branch)
                .base(base);
        return ExportCells.applyTo(build, details)
                .orElseThrow(() -> new InputException(source, expected.line, ExportCells.DAMAGED));
    }

    private static List<TestRun> runsOf(ReportRows report) {
        List<TestRun> all = new ArrayList<>();
        report.runs.forEach((key, runs) -> RunsByTest.joinAsRetries(runs)
                .forEach(run -> all.add(
                        key.project.isEmpty() && !key.repeated
                                ? run
                                : run.withProject(key.project).withRepeated(key.repeated))));
        return all;
    }
}
