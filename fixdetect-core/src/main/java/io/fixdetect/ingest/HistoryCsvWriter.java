package io.fixdetect.ingest;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** Writes builds as a history CSV and a changes CSV, which {@link History} and {@link Changes} read back. */
public final class HistoryCsvWriter implements AutoCloseable {
    private static final List<String> COLUMNS =
            List.of("build,test,outcome,time,duration,commit,parents,branch,variant,shard,type,message,trace,selected"
                    .split(","));

    private final CsvWriter history;
    private final CsvWriter changes;

    /** Takes over both writers. Pass {@link Writer#nullWriter()} where the changes are not wanted. */
    public HistoryCsvWriter(Writer history, Writer changes) throws IOException {
        this.history = new CsvWriter(history);
        this.changes = new CsvWriter(changes);
        this.history.row(COLUMNS);
        this.changes.row(List.of("build", "path", "commit", "method", "subject", "author"));
    }

    public void write(Build build) throws IOException {
        writeChanges(build);
        String time = build.time().map(Instant::toString).orElse("");
        String parents = String.join(" ", build.parents());
        for (Report report : build.reports()) {
            for (TestRun run : report.runs()) {
                // A reader adds up the attempts' durations, so the first carries that of the whole run.
                String duration = run.duration().map(HistoryCsvWriter::seconds).orElse("");
                for (Attempt attempt : run.attempts()) {
                    history.row(List.of(
                            build.id(),
                            run.test().value(),
                            attempt.outcome().name().toLowerCase(Locale.ROOT),
                            time,
                            duration,
                            build.commit().orElse(""),
                            parents,
                            build.branch().orElse(""),
                            report.variant(),
                            report.shard(),
                            attempt.failure().type(),
                            attempt.failure().message(),
                            attempt.failure().trace(),
                            report.selected() ? "true" : ""));
                    duration = "";
                }
            }
        }
    }

    private void writeChanges(Build build) throws IOException {
        List<Commit> commits = build.commits().isEmpty()
                ? List.of(Commit.of("", build.changedFiles().orElse(List.of(Changes.UNKNOWN))))
                : build.commits();
        for (Commit commit : commits) {
            for (Commit.File file : commit.files()) {
                for (String method : file.methods().isEmpty() ? List.of("") : file.methods()) {
                    changes.row(
                            List.of(build.id(), file.path(), commit.id(), method, commit.subject(), commit.author()));
                }
            }
        }
    }

    private static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    @Override
    public void close() throws IOException {
        try (changes) {
            history.close();
        }
    }
}
