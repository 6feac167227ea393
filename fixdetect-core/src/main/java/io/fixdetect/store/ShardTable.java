package io.fixdetect.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.history.ShardResults;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.SymptomCache;
import io.fixdetect.symptom.Symptoms;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The outcomes and durations of each variant and shard of a build. The table's name is {@code parts}. */
public final class ShardTable {

    /**
     * The row of some {@link ShardResults}.
     *
     * @param variant that of the report, without any project
     * @param runs how many it holds, or 0 if it was stored before they were counted
     */
    public record Entry(long id, String variant, String shard, int runs) {}

    private final Sql sql;
    private final int job;
    private final TestTable tests;
    private final FailureTable failures;

    ShardTable(Sql sql, int job, TestTable tests, FailureTable failures) {
        this.job = job;
        this.sql = sql;
        this.tests = tests;
        this.failures = failures;
    }

    /** Adds results, with the durations of the given runs. The build has none of their variant and shard. */
    public void add(BuildPlace build, ShardResults results, List<TestRun> timed, SymptomCache symptoms) {
        tests.saveNewTests();
        long id = sql.next("parts", "id", job);
        sql.update(
                "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?, ?)",
                job,
                id,
                build.seq(),
                results.variant(),
                results.shard(),
                results.complete(),
                Blobs.ofBitmap(results.passed()),
                Blobs.ofBitmap(results.skipped()),
                results.selected(),
                results.project(),
                results.repeated().isEmpty() ? null : Blobs.ofBitmap(results.repeated()),
                results.tests(tests.catalog()).getCardinality());
        List<@Nullable Object[]> attempts = new ArrayList<>();
        for (TestRun run : results.troubled()) {
            int test = tests.catalog().number(run.test());
            for (int i = 0; i < run.attempts().size(); i++) {
                Attempt attempt = run.attempts().get(i);
                Long failure =
                        attempt.outcome().isFailure() || !attempt.failure().equals(Failure.UNKNOWN)
                                ? failures.idOf(attempt.failure())
                                : null;
                if (failure != null) {
                    failures.keepSymptom(failure, test, () -> symptoms.symptom(run.test(), attempt.failure()));
                }
                attempts.add(new @Nullable Object[] {
                    job,
                    id,
                    test,
                    i,
                    attempt.outcome().name(),
                    failure,
                    run.duration().map(Duration::toMillis).orElse(null)
                });
            }
        }
        sql.batch("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)", attempts);
        sql.update(
                "UPDATE tests SET failed = true WHERE job = ? AND NOT failed AND number IN (SELECT test FROM attempts WHERE job = ? AND part = ?)",
                job,
                job,
                id);
        DurationBlobs.encode(timed, tests.catalog())
                .ifPresent(blob -> sql.update("INSERT INTO durations VALUES (?, ?, ?)", job, id, blob));
    }

    public void delete(Entry shard) {
        List<Long> used = sql.list(
                "SELECT DISTINCT failure FROM attempts WHERE job = ? AND part = ? AND failure IS NOT NULL",
                row -> row.getLong(1),
                job,
                shard.id);
        sql.update("DELETE FROM parts WHERE job = ? AND id = ?", job, shard.id);
        used.forEach(failures::deleteIfUnused);
    }

    public List<Entry> of(BuildPlace build) {
        return sql.list(
                "SELECT id, variant, project, shard, runs FROM parts WHERE job = ? AND build = ? ORDER BY variant, shard",
                row -> new Entry(
                        row.getLong("id"),
                        ShardResults.outerVariant(row.getString("variant"), row.getString("project")),
                        row.getString("shard"),
                        row.getInt("runs")),
                job,
                build.seq());
    }

    /** Also gives the cache the symptoms of the failures. */
    public ShardResults results(Entry shard, SymptomCache symptoms) {
        List<TestRun> troubled = troubled(shard.id, symptoms);
        ShardResults stored = sql.first(
                        "SELECT * FROM parts WHERE job = ? AND id = ?", row -> read(row, troubled), job, shard.id)
                .orElseThrow();
        return stored.with(
                tests.withFirstNumbers(stored.passed()),
                tests.withFirstNumbers(stored.skipped()),
                troubled,
                stored.repeated(),
                tests.catalog());
    }

    private static ShardResults read(ResultSet row, List<TestRun> troubled) throws SQLException {
        byte[] repeated = row.getBytes("repeated");
        return new ShardResults(
                row.getString("variant"),
                row.getString("project"),
                row.getString("shard"),
                row.getBoolean("complete"),
                row.getBoolean("selected"),
                Blobs.bitmap(row.getBytes("passed")),
                Blobs.bitmap(row.getBytes("skipped")),
                troubled,
                repeated == null ? new RoaringBitmap() : Blobs.bitmap(repeated),
                new Results(row.getLong("forgotten_passes"), 0, 0, row.getLong("forgotten_skips")));
    }

    private List<TestRun> troubled(long shard, SymptomCache symptoms) {
        record Row(int test, long failure, Attempt attempt, Optional<Symptom> symptom, Optional<Duration> ofRun) {}
        Map<Long, Failure> shared = new HashMap<>(Map.of(0L, Failure.UNKNOWN));
        List<Row> rows = sql.list(
                """
                SELECT a.test, outcome, a.failure, type, message, trace, symptom, run_millis FROM attempts a
                LEFT JOIN failures f ON f.job = a.job AND f.id = a.failure
                LEFT JOIN symptoms s ON s.job = a.job AND s.failure = a.failure AND s.test = a.test AND rules = ?
                WHERE a.job = ? AND part = ? ORDER BY a.test, attempt""",
                row -> {
                    long failure = row.getLong("failure");
                    if (!shared.containsKey(failure)) {
                        shared.put(failure, FailureTable.read(row));
                    }
                    return new Row(
                            row.getInt("test"),
                            failure,
                            new Attempt(Outcome.valueOf(row.getString("outcome")), requireNonNull(shared.get(failure))),
                            Optional.ofNullable(row.getBytes("symptom")).map(FailureTable::symptom),
                            row.getObject("run_millis") == null
                                    ? Optional.empty()
                                    : Optional.of(Duration.ofMillis(row.getLong("run_millis"))));
                },
                Symptoms.RULES_VERSION,
                job,
                shard);
        List<TestRun> runs = new ArrayList<>();
        rows.stream()
                .collect(groupingBy(Row::test, TreeMap::new, Collectors.toList()))
                .forEach((number, attempts) -> {
                    TestId test = tests.catalog().test(tests.firstNumber(number));
                    for (Row row : attempts) {
                        Failure failure = row.attempt.failure();
                        if (row.symptom.isPresent()) {
                            symptoms.put(test, failure, row.symptom.get());
                        } else if (row.failure != 0) {
                            failures.keepSymptom(row.failure, number, () -> symptoms.symptom(test, failure));
                        }
                    }
                    runs.add(new TestRun(
                            test, attempts.stream().map(Row::attempt).toList(), attempts.get(0).ofRun));
                });
        return runs;
    }

    /** By test number. */
    public Map<Integer, Duration> durations(Entry shard) {
        return durations(sql, job, shard.id);
    }

    private static Map<Integer, Duration> durations(Sql sql, int job, long shard) {
        return sql.first(
                        "SELECT data FROM durations WHERE job = ? AND part = ?",
                        row -> DurationBlobs.decode(row.getBytes(1)),
                        job,
                        shard)
                .orElseGet(HashMap::new);
    }

    /** Gives the results of a variant and shard the counts that retention had left of them elsewhere. */
    public void setCounts(BuildPlace build, String variant, String shard, String project, long passes, long skips) {
        sql.update(
                "UPDATE parts SET project = ?, forgotten_passes = ?, forgotten_skips = ? WHERE job = ? AND build = ? AND variant = ? AND shard = ?",
                project,
                passes,
                skips,
                job,
                build.seq(),
                variant,
                shard);
    }

    /** For a store from before the times of retried runs were kept: takes them from the durations that it still has. */
    public static void fillTimesOfRetries(Sql sql) {
        record Part(int job, long id) {}
        for (Part part : sql.list(
                "SELECT DISTINCT job, part FROM attempts JOIN durations USING (job, part) WHERE attempt = 1",
                row -> new Part(row.getInt(1), row.getLong(2)))) {
            Map<Integer, Duration> durations = durations(sql, part.job, part.id);
            for (int test : sql.list(
                    "SELECT test FROM attempts WHERE job = ? AND part = ? AND attempt = 1",
                    row -> row.getInt(1),
                    part.job,
                    part.id)) {
                sql.update(
                        "UPDATE attempts SET run_millis = ? WHERE job = ? AND part = ? AND test = ?",
                        Optional.ofNullable(durations.get(test))
                                .map(Duration::toMillis)
                                .orElse(null),
                        part.job,
                        part.id,
                        test);
            }
        }
    }
}
