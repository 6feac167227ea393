package io.fixdetect.store.jdbc;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Retention;
import io.fixdetect.symptom.Symptoms;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/**
 * Applies retention. An old build is not deleted but thinned out to what its issues need: the outcomes of tests that
 * have ever failed, a count of the others, and one text for all failures of a test that have the same symptom. So
 * issues can still be derived from the builds alone, under any settings and decisions.
 */
final class Thinning {
    private final Tables tables;
    private final Sql sql;

    Thinning(Tables tables) {
        this.tables = tables;
        this.sql = tables.sql();
    }

    void apply() throws SQLException {
        Retention retention = tables.settings().retention();
        Optional<Place> untimed = tables.builds().followedBy(Math.min(retention.durations(), retention.builds()));
        if (untimed.isPresent()) {
            sql.update("""
                    DELETE FROM durations WHERE (SELECT position, seq FROM parts JOIN builds ON build = seq
                    WHERE parts.id = part) <= (?, ?)""", untimed.get().position(), untimed.get().seq());
        }
        Optional<Place> newestOld = tables.builds().followedBy(retention.builds());
        List<Place> old = newestOld.isPresent() ? tables.builds().wholeUpTo(newestOld.get()) : List.of();
        if (old.isEmpty()) {
            return;
        }
        RoaringBitmap needed = neededTests();
        RoaringBitmap thinned = tables.settings().thinnedTests();
        for (Place build : old) {
            thin(build, needed, thinned);
        }
        tables.settings().putThinnedTests(thinned);
    }

    private RoaringBitmap neededTests() throws SQLException {
        TestCatalog catalog = tables.tests().catalog();
        RoaringBitmap needed = new RoaringBitmap();
        sql.each("SELECT DISTINCT test FROM attempts", row -> needed.or(catalog.witnesses(row.getInt(1))));
        for (StoredDecision ruling : tables.decisions().rulings()) {
            if (ruling.decision() instanceof Decision.Rename rename) {
                needed.or(catalog.witnesses(catalog.number(rename.from())));
                needed.or(catalog.witnesses(catalog.number(rename.to())));
            }
        }
        return needed;
    }

    private void thin(Place build, RoaringBitmap needed, RoaringBitmap thinned) throws SQLException {
        List<PartTable.Stored> parts = tables.parts().of(build);
        // A test in several shards of a variant is one run, and a pass outweighs a skip.
        Map<String, RoaringBitmap> counted = new HashMap<>();
        Map<Long, Long> passes = new HashMap<>();
        for (PartTable.Stored stored : parts) {
            ShardResults part = stored.part();
            passes.put(stored.id(), countNew(part.passed(), part, counted, needed));
        }
        for (PartTable.Stored stored : parts) {
            ShardResults part = stored.part();
            thinned.or(part.tests(tables.tests().catalog()));
            sql.update(
                    """
                    UPDATE parts SET passed = ?, skipped = ?, forgotten_passes = forgotten_passes + ?,
                    forgotten_skips = forgotten_skips + ? WHERE id = ?""",
                    Blobs.ofBitmap(RoaringBitmap.and(part.passed(), needed)),
                    Blobs.ofBitmap(RoaringBitmap.and(part.skipped(), needed)),
                    passes.get(stored.id()),
                    countNew(part.skipped(), part, counted, needed),
                    stored.id());
            shareFailures(stored.id());
        }
        tables.builds().markThinned(build);
    }

    /** A run that an earlier build already had was never counted. */
    private static long countNew(
            RoaringBitmap listed, ShardResults part, Map<String, RoaringBitmap> counted, RoaringBitmap needed) {
        RoaringBitmap tests = RoaringBitmap.andNot(listed, part.repeated());
        RoaringBitmap accountedFor = counted.computeIfAbsent(part.variant(), unused -> needed.clone());
        long count = RoaringBitmap.andNotCardinality(tests, accountedFor);
        accountedFor.or(tests);
        return count;
    }

    /** Makes one text stand for all of a test's failures with the same symptom. */
    void shareFailures(long part) throws SQLException {
        record Use(int test, long failure, String symptom) {}
        TestCatalog catalog = tables.tests().catalog();
        List<Use> uses = sql.list(
                "SELECT test, failure, type, message, trace FROM attempts JOIN failures ON failure = id WHERE part = ?",
                row -> new Use(
                        row.getInt("test"),
                        row.getLong("failure"),
                        Symptoms.RULES_VERSION + ":"
                                + Symptoms.of(catalog.test(row.getInt("test")), FailureTable.read(row))
                                        .key()),
                part);
        for (Use use : uses) {
            sql.update("INSERT OR IGNORE INTO exemplars VALUES (?, ?, ?)", use.symptom, use.test, use.failure);
            sql.update("""
                    UPDATE attempts SET failure = (SELECT failure FROM exemplars WHERE symptom = ?1 AND test = ?2)
                    WHERE part = ?3 AND test = ?2 AND failure = ?4""", use.symptom, use.test, part, use.failure);
        }
        FailureTable failures = new FailureTable(sql);
        for (Use use : uses) {
            failures.deleteIfUnused(use.failure);
        }
    }
}
