package io.fixdetect.store.jdbc;

import io.fixdetect.model.Failure;
import io.fixdetect.symptom.text.Digests;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The text of failures, each stored once however often it occurs. */
final class FailureTable {
    private final Sql sql;

    FailureTable(Sql sql) {
        this.sql = sql;
    }

    long idOf(Failure failure) throws SQLException {
        byte[] digest = Digests.of(failure.type(), failure.message(), failure.trace());
        Optional<Long> known =
                sql.first("SELECT id FROM failures WHERE digest = ?", row -> row.getLong(1), (Object) digest);
        return known.isPresent()
                ? known.get()
                : sql.insert(
                        "INSERT INTO failures (digest, type, message, trace) VALUES (?, ?, ?, ?)",
                        digest,
                        failure.type(),
                        failure.message(),
                        Blobs.ofTexts(List.of(failure.trace())));
    }

    /** Reads from a row that has this table's columns. */
    static Failure read(ResultSet row) throws SQLException {
        return new Failure(
                row.getString("type"),
                row.getString("message"),
                Blobs.texts(row.getBytes("trace")).get(0));
    }

    void deleteIfUnused(long id) throws SQLException {
        sql.update("DELETE FROM failures WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM attempts WHERE failure = ?1)", id);
    }
}
