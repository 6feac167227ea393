package io.fixdetect.ingest;

import io.fixdetect.ingest.csv.CsvWriter;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.ExportCells;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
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
import java.util.List;
import java.util.Locale;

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
        Rows rows = new Rows(build, new ArrayDeque<>(ExportCells.write(detailed, ++builds)));
        for (Report report : build.reports()) {
            for (TestRun run : report.runs()) {
                // A reader adds up the attempts' durations, so the first carries that of the whole run.
                String duration = run.duration().map(HistoryCsvWriter::seconds).orElse("");
                for (Attempt attempt : run.attempts()) {
                    rows.write(report, report.complete() ? "" : "true", new Tried(run, attempt, duration));
                    duration = "";
                }
            }
            if (report.runs().isEmpty()) {
                rows.write(report, Boolean.toString(!report.complete()), Tried.NOTHING);
            }
        }
        while (!rows.details.isEmpty()) {
            rows.write(Report.of(List.of()), "", Tried.NOTHING);
        }
    }

    /** The cells that are about one attempt. */
    private record Tried(
            String test, String outcome, String duration, Failure failure, String project, boolean repeated) {
        static final Tried NOTHING = new Tried("", "", "", Failure.UNKNOWN, "", false);

        Tried(TestRun run, Attempt attempt, String duration) {
            this(
                    run.test().value(),
                    attempt.outcome().name().toLowerCase(Locale.ROOT),
                    duration,
                    attempt.failure(),
                    run.project(),
                    run.repeated());
        }
    }

    /** The rows of one build, each of which takes the next cell of its details. */
    private final class Rows {
        private final Build build;
        private final Deque<String> details;
        private final String time;
        private final String parents;

        Rows(Build build, Deque<String> details) {
            this.build = build;
            this.details = details;
            time = build.time().map(Instant::toString).orElse("");
            parents = String.join(" ", build.parents());
        }

        void write(Report report, String incomplete, Tried tried) throws IOException {
            history.row(List.of(
                    build.id(),
                    tried.test,
                    tried.outcome,
                    time,
                    tried.duration,
                    build.commit().orElse(""),
                    parents,
                    build.branch().orElse(""),
                    report.variant(),
                    report.shard(),
                    tried.failure.type(),
                    tried.failure.message(),
                    tried.failure.trace(),
                    report.selected() ? "true" : "",
                    incomplete,
                    build.base().orElse(""),
                    tried.project,
                    tried.repeated ? "true" : "",
                    details.isEmpty() ? "" : details.remove()));
        }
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
