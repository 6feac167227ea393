package io.fixdetect.store.sqlite;

import io.fixdetect.history.StoredNames;
import io.fixdetect.model.TestId;
import io.fixdetect.store.Blobs;
import io.fixdetect.store.CommitBlobs;
import io.fixdetect.store.Sql;
import io.fixdetect.symptom.secrets.Secrets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Masks what format 2 kept as it came: secrets in test names, commit subjects and notes, and addresses in test names. */
final class MaskingMigration {
    private MaskingMigration() {}

    static void run(Sql sql) {
        rewrite(sql, "tests", "name", MaskingMigration::maskTest);
        rewrite(sql, "anchors", "test", MaskingMigration::maskTest);
        rewrite(sql, "announcements", "title", Secrets::mask);
        for (long build : sql.list("SELECT seq FROM builds WHERE commits NOT NULL", row -> row.getLong(1))) {
            byte[] commits = sql.first("SELECT commits FROM builds WHERE seq = ?", row -> row.getBytes(1), build)
                    .orElseThrow();
            sql.update(
                    "UPDATE builds SET commits = ? WHERE seq = ?",
                    CommitBlobs.encode(CommitBlobs.decode(commits).stream()
                            .map(StoredNames::mask)
                            .toList()),
                    build);
        }
        rewriteDecisions(sql, "'note', 'verify'", Secrets::mask);
        rewriteDecisions(sql, "'split', 'rename', 'polluted'", MaskingMigration::maskTest);
    }

    private static String maskTest(String name) {
        return name.isBlank() ? name : StoredNames.mask(new TestId(name)).value();
    }

    private static void rewrite(Sql sql, String table, String column, UnaryOperator<String> mask) {
        for (Map.Entry<Long, String> row : sql.list(
                "SELECT rowid, " + column + " FROM " + table, old -> Map.entry(old.getLong(1), old.getString(2)))) {
            String masked = mask.apply(row.getValue());
            if (!masked.equals(row.getValue())) {
                sql.update("UPDATE " + table + " SET " + column + " = ? WHERE rowid = ?", masked, row.getKey());
            }
        }
    }

    private static void rewriteDecisions(Sql sql, String kinds, UnaryOperator<String> mask) {
        for (Map.Entry<Long, List<String>> decision : sql.list(
                "SELECT number, arguments FROM decisions WHERE kind IN (" + kinds + ")",
                row -> Map.entry(row.getLong(1), Blobs.texts(row.getBytes(2))))) {
            List<String> masked = decision.getValue().stream().map(mask).toList();
            // A rename between two names that are now one has nothing left to do.
            sql.update(
                    "UPDATE decisions SET arguments = ?, undone = undone OR (kind = 'rename' AND ?) WHERE number = ?",
                    Blobs.ofTexts(masked),
                    masked.stream().distinct().count() == 1,
                    decision.getKey());
        }
    }
}
