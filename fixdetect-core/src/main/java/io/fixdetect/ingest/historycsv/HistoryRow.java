package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.FailureCells;
import io.fixdetect.ingest.format.CaseAttempts;
import io.fixdetect.ingest.values.Numbers;
import io.fixdetect.ingest.values.Outcomes;
import io.fixdetect.ingest.values.Timestamps;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns of a history CSV, and what they say in the current row. */
public final class HistoryRow {
    public static final CsvColumns BUILD = CsvColumns.NONE.required(
            "build",
            "build number",
            "build no",
            "build nr",
            "build num",
            "build id",
            "run number",
            "run id",
            "pipeline id",
            "run");

    public static final CsvColumns COLUMNS = BUILD.required(
                    "test", "test name", "test case", "test case name", "test id", "test method", "name", "method")
            .required("outcome", "test outcome", "test result", "result", "test status", "status", "verdict");

    /** Bounds the cache where test names hold values that differ in every build. */
    private static final int SHARED_TEST_IDS = 200_000;

    private static final Pattern CLOCK = Pattern.compile("\\d\\d?:\\d\\d.*");

    final CsvTable table;
    final CsvTable.Column build;
    final CsvTable.Column commit;
    final CsvTable.Column parents;
    final CsvTable.Column branch;
    final CsvTable.Column base;
    final CsvTable.Column subvariant;
    final CsvTable.Column shard;
    final CsvTable.Column selected;
    final CsvTable.Column incomplete;
    final CsvTable.Column repeated;
    final CsvTable.Column details;
    private final CsvTable.Column test;
    private final CsvTable.Column testClass;
    private final CsvTable.Column outcome;
    private final CsvTable.Column time;
    private final CsvTable.Column date;
    private final CsvTable.Column duration;
    private final boolean inMilliseconds;
    private final List<CsvTable.Column> variant;
    private final FailureCells failure;
    private final Map<String, TestId> testIds = new HashMap<>();

    HistoryRow(CsvTable table) throws InputException {
        this.table = table;
        build = table.column("build");
        test = table.column("test");
        testClass = table.column("class", "class name", "test class");
        outcome = table.column("outcome");
        time = table.column(
                "time", "timestamp", "date time", "build time", "start time", "started at", "started", "created at");
        date = table.column(
                "date",
                "build date",
                "run date",
                "start date",
                "execution date",
                "executed on",
                "executed at",
                "run on",
                "started on",
                "finished on",
                "finished at",
                "completed at",
                "created on");
        CsvTable.Column seconds = table.column(
                "duration", "duration s", "duration sec", "duration seconds", "seconds", "time s", "elapsed s");
        inMilliseconds = !seconds.exists();
        duration = inMilliseconds
                ? table.column(
                        "duration_ms",
                        "duration millis",
                        "duration milliseconds",
                        "milliseconds",
                        "time ms",
                        "elapsed ms")
                : seconds;
        commit = commitColumn(table);
        parents = table.column("parents", "parent", "parent commits", "parent commit", "parent sha");
        branch = table.column(
                "branch", "branch name", "git branch", "head branch", "source branch", "ref name", "git ref", "ref");
        base = table.column("base_commit", "merge base");
        CsvTable.Column whole = table.column("variant", "variant name");
        variant = whole.exists() ? List.of(whole) : partsOfAVariant(table);
        subvariant = table.column("subvariant");
        shard = table.column("shard", "shard name", "shard id", "shard index");
        failure = new FailureCells(table);
        selected = table.column("selected");
        incomplete = table.column("incomplete", "aborted");
        repeated = table.column("repeated");
        details = table.column(ExportCells.COLUMN);
        if (isExport()) {
            table.readVerbatim();
        }
    }

    public static CsvTable.Column commitColumn(CsvTable table) throws InputException {
        return table.column(
                "commit",
                "commit sha",
                "commit hash",
                "commit id",
                "git commit",
                "git sha",
                "head sha",
                "sha",
                "revision");
    }

    private static List<CsvTable.Column> partsOfAVariant(CsvTable table) throws InputException {
        return Stream.of(
                        table.column("platform"),
                        table.column("os", "operating system"),
                        table.column("browser", "browser name"),
                        table.column("jdk", "jdk version", "java version"),
                        table.column("environment", "env"),
                        table.column("configuration", "config"))
                .filter(CsvTable.Column::exists)
                .toList();
    }

    /** Whether fixdetect wrote the file, so that nothing in it needs tidying. */
    boolean isExport() {
        return details.exists();
    }

    /** Whether the row is an attempt. Any other only says that its build, or its report, was there. */
    boolean isAttempt() {
        return !test.text().isEmpty()
                || !outcome.text().isEmpty()
                || (incomplete.text().isEmpty() && details.text().isEmpty());
    }

    String variant() {
        return switch (variant.size()) {
            case 0 -> "";
            case 1 -> variant.get(0).text();
            default ->
                variant.stream()
                        .map(CsvTable.Column::text)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("-"));
        };
    }

    /** A spreadsheet may have the date and the time of day in two columns. */
    String time() {
        if (Numbers.isMissing(date.text())) {
            return Numbers.isMissing(time.text()) ? "" : time.text();
        }
        if (CLOCK.matcher(time.text()).matches()) {
            return date.text() + " " + time.text();
        }
        return Timestamps.parse(time.text()).isPresent() ? time.text() : date.text();
    }

    /** The row as a run of one attempt. */
    TestRun run(CellWarnings cellWarnings) throws InputException {
        TestId id = test();
        Outcome ended = Outcomes.parse(outcome.required())
                .orElseThrow(() -> table.error("unknown " + outcome.describe() + "; use pass, fail, error or skip"));
        List<Attempt> attempts = ended.isFailure()
                ? List.of(isExport() ? failure.verbatim(ended) : failure.attempt(ended))
                : CaseAttempts.passedOrSkipped(ended == Outcome.SKIP);
        Optional<Duration> taken = Numbers.seconds(duration.text(), table.hasDecimalCommas());
        if (taken.isEmpty() && !duration.text().isEmpty()) {
            cellWarnings.add(
                    "duration",
                    table.warning(duration.describe() + CellWarnings.UNCLEAR + "a plain number, such as 1.5"));
        }
        return new TestRun(id, attempts, inMilliseconds ? taken.map(read -> read.dividedBy(1000)) : taken);
    }

    private TestId test() throws InputException {
        if (test.text().isBlank()) {
            throw table.error("the row has no test");
        }
        if (testIds.size() == SHARED_TEST_IDS) {
            testIds.clear();
        }
        return testIds.computeIfAbsent(
                hasClass(test.text(), testClass.text()) ? test.text() : testClass.text() + "#" + test.text(),
                TestId::new);
    }

    /** Whether a test's name needs no class in front. */
    private static boolean hasClass(String name, String className) {
        return className.isEmpty()
                || name.equals(className)
                || name.contains(className + "#")
                || name.contains(className + ".")
                || name.contains(className + "::");
    }
}
