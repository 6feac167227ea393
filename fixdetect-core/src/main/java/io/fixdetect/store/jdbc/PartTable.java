package io.fixdetect.store.jdbc;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** The outcomes and durations of each variant and shard of a build. */
final class PartTable {
    /** A part and its row. */
    record Stored(long id, ShardResults part) {}

    private final Sql sql;
    private final TestTable tests;
    private final FailureTable failures;

    PartTable(Sql sql, TestTable tests) {
        this.sql = sql;
        this.tests = tests;
        this.failures = new FailureTable(sql);
    }

    /** Adds a part. The build has none of its variant and shard. */
    void add(Place build, ShardResults part, Optional<byte[]> durations) throws SQLException {
        long id = sql.insert(
                "INSERT INTO parts VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?)",
                build.seq(),
                part.variant(),
                part.shard(),
                part.complete(),
                Blobs.ofBitmap(part.passed()),
                Blobs.ofBitmap(part.skipped()),
                part.selected(),
                part.project(),
                part.repeated().isEmpty() ? null : Blobs.ofBitmap(part.repeated()));
        for (TestRun run : part.troubled()) {
            putAttempts(id, run);
        }
        if (durations.isPresent()) {
            sql.update("INSERT INTO durations VALUES (?, ?)", id, durations.get());
        }
    }

    /** Removes all parts of a build. */
    void clear(Place build) throws SQLException {
        delete("build = ?", build.seq());
    }

    /** Removes the parts that the given one replaces: those of its report's variant and shard, in any project. */
    void deleteLike(Place build, ShardResults part) throws SQLException {
        delete(
                "build = ?1 AND shard = ?2 AND variant IN (?3, ?4 || iif(?4 = '' OR project = '', '', ',') || project)",
                build.seq(),
                part.shard(),
                part.variant(),
                part.outerVariant());
    }

    private void delete(String condition, Object... arguments) throws SQLException {
        List<Long> used = sql.list(
                "SELECT DISTINCT failure FROM parts JOIN attempts ON part = id WHERE failure NOT NULL AND " + condition,
                row -> row.getLong(1),
                arguments);
        sql.update("DELETE FROM parts WHERE " + condition, arguments);
        for (long failure : used) {
            failures.deleteIfUnused(failure);
        }
    }

    private void putAttempts(long part, TestRun run) throws SQLException {
        int test = tests.catalog().number(run.test());
        for (int i = 0; i < run.attempts().size(); i++) {
            Attempt attempt = run.attempts().get(i);
            Long failure = attempt.failure().equals(Failure.UNKNOWN) ? null : failures.idOf(attempt.failure());
            sql.update(
                    "INSERT INTO attempts VALUES (?, ?, ?, ?, ?)",
                    part,
                    test,
                    i,
                    attempt.outcome().name(),
                    failure);
        }
    }

    List<Stored> of(Place build) throws SQLException {
        return sql.list(
                "SELECT * FROM parts WHERE build = ? ORDER BY variant, shard",
                row -> new Stored(row.getLong("id"), read(row)),
                build.seq());
    }

    private ShardResults read(ResultSet row) throws SQLException {
        TestCatalog catalog = tests.catalog();
        byte[] repeated = row.getBytes("repeated");
        ShardResults stored = new ShardResults(
                row.getString("variant"),
                row.getString("project"),
                row.getString("shard"),
                row.getBoolean("complete"),
                row.getBoolean("selected"),
                Blobs.bitmap(row.getBytes("passed")),
                Blobs.bitmap(row.getBytes("skipped")),
                troubled(row.getLong("id")),
                repeated == null ? new RoaringBitmap() : Blobs.bitmap(repeated),
                new Results(row.getLong("forgotten_passes"), 0, 0, row.getLong("forgotten_skips")));
        return stored.with(
                catalog.withFirstNumbers(stored.passed()),
                catalog.withFirstNumbers(stored.skipped()),
                stored.troubled(),
                stored.repeated(),
                catalog);
    }

    private List<TestRun> troubled(long part) throws SQLException {
        TestCatalog catalog = tests.catalog();
        Map<Integer, List<Attempt>> attempts = new TreeMap<>();
        Map<Long, Failure> shared = new HashMap<>(Map.of(0L, Failure.UNKNOWN));
        sql.each(
                """
                SELECT test, outcome, failure, type, message, trace FROM attempts LEFT JOIN failures ON failure = id
                WHERE part = ? ORDER BY test, attempt""",
                row -> {
                    Failure failure = shared.get(row.getLong("failure"));
                    if (failure == null) {
                        failure = FailureTable.read(row);
                        shared.put(row.getLong("failure"), failure);
                    }
                    attempts.computeIfAbsent(row.getInt("test"), unused -> new ArrayList<>())
                            .add(new Attempt(Outcome.valueOf(row.getString("outcome")), failure));
                },
                part);
        return attempts.entrySet().stream()
                .map(run -> new TestRun(catalog.test(run.getKey()), run.getValue(), Optional.empty()))
                .toList();
    }

    /** By test number. */
    Map<Integer, Duration> durations(long part) throws SQLException {
        return sql.first("SELECT data FROM durations WHERE part = ?", row -> Durations.decode(row.getBytes(1)), part)
                .orElse(Map.of());
    }
}
