package io.fixdetect.ingest;

import io.fixdetect.ingest.csv.CsvWriter;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.ExportCells;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes builds as a history CSV and a changes CSV, which {@link History} and {@link Changes} read back. */
public final class HistoryCsvWriter implements AutoCloseable {
    private static final List<String> COLUMNS =
            List.of(("build,test,outcome,time,duration,commit,parents,branch,variant,shard,type,message,trace,selected,"
                            + "incomplete,base_commit,subvariant,repeated," + ExportCells.COLUMN)
                    .split(","));

    private final CsvWriter history;
    private final CsvWriter changes;
    private long builds;

    /** Takes over both writers. Pass {@link Writer#nullWriter()} where the changes are not wanted. */
    public HistoryCsvWriter(Writer history, Writer changes) throws IOException {
        this.history = new CsvWriter(history);
        this.changes = new CsvWriter(changes);
        this.history.row(COLUMNS);
        this.changes.row(List.of("build", "path", "commit", "method", "subject", "author"));
    }

    public void write(Build build) throws IOException {
        write(DetailedBuild.of(build));
    }

    /**
     * Writes a build of a store, with all that an import needs.
     *
     * @hidden
     */
    @Internal
    public void write(DetailedBuild detailed) throws IOException {
        Build build = detailed.build();
        writeChanges(build);
        Deque<String> details = new ArrayDeque<>(ExportCells.write(detailed, ++builds));
        Map<String, String> ofBuild = Map.of(
                "build", build.id(),
                "time", build.time().map(Instant::toString).orElse(""),
                "commit", build.commit().orElse(""),
                "parents", String.join(" ", build.parents()),
                "branch", build.branch().orElse(""),
                "base_commit", build.base().orElse(""));
        for (Report report : build.reports()) {
            Map<String, String> row = new HashMap<>(ofBuild);
            row.put("variant", report.variant());
            row.put("shard", report.shard());
            row.put("selected", report.selected() ? "true" : "");
            row.put("incomplete", report.complete() ? "" : "true");
            for (TestRun run : report.runs()) {
                writeRun(run, row, details);
            }
            if (report.runs().isEmpty()) {
                row.put("incomplete", Boolean.toString(!report.complete()));
                writeRow(row, details);
            }
        }
        while (!details.isEmpty()) {
            writeRow(ofBuild, details);
        }
    }

    private void writeRun(TestRun run, Map<String, String> row, Deque<String> details) throws IOException {
        row.put("test", run.test().value());
        row.put("subvariant", run.project());
        row.put("repeated", run.repeated() ? "true" : "");
        row.put("duration", run.duration().map(HistoryCsvWriter::seconds).orElse(""));
        for (Attempt attempt : run.attempts()) {
            row.put("outcome", attempt.outcome().name().toLowerCase(Locale.ROOT));
            row.put("type", attempt.failure().type());
            row.put("message", attempt.failure().message());
            row.put("trace", attempt.failure().trace());
            writeRow(row, details);
            // A reader adds up the attempts' durations, so the first carries that of the whole run.
            row.remove("duration");
        }
    }

    /** Each row takes the next cell of its build's details. */
    private void writeRow(Map<String, String> row, Deque<String> details) throws IOException {
        String detail = details.isEmpty() ? "" : details.remove();
        history.row(COLUMNS.stream()
                .map(column -> column.equals(ExportCells.COLUMN) ? detail : row.getOrDefault(column, ""))
                .toList());
    }

    private void writeChanges(Build build) throws IOException {
        for (Commit commit : Changes.listed(build)) {
            for (Commit.File file : commit.files()) {
                for (String method : file.methods().isEmpty() ? List.of("") : file.methods()) {
                    changes.row(
                            List.of(build.id(), file.path(), commit.id(), method, commit.subject(), commit.author()));
                }
            }
        }
    }

    private static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toSeconds())
                .add(BigDecimal.valueOf(duration.toNanosPart(), 9))
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public void close() throws IOException {
        try (changes) {
            history.close();
        }
    }
}
