package io.fixdetect.store;

import io.fixdetect.ingest.SeenReports;
import java.sql.SQLException;
import java.util.Optional;

/** The reports that recent builds have had. */
final class SeenReportTable implements SeenReports.Memory {
    private static final String LATEST_BUILD = "(SELECT coalesce(max(seq), 0) FROM builds)";

    /** Finding the old rows reads the whole table. */
    private static final int BUILDS_PER_PRUNING = 50;

    private final Sql sql;

    SeenReportTable(Sql sql) {
        this.sql = sql;
    }

    @Override
    public Optional<SeenReports.Sighting> get(long key) {
        try {
            return sql.first(
                    "SELECT content, build, in_a_row FROM seen_reports WHERE digest = ?",
                    row -> new SeenReports.Sighting(row.getLong(1), row.getString(2), row.getInt(3)),
                    key);
        } catch (SQLException e) {
            throw new UncheckedSqlException(e);
        }
    }

    @Override
    public void put(long key, SeenReports.Sighting sighting) {
        try {
            sql.update(
                    "INSERT OR REPLACE INTO seen_reports VALUES (?, ?, ?, ?, " + LATEST_BUILD + ")",
                    key,
                    sighting.content(),
                    sighting.build(),
                    sighting.inARow());
        } catch (SQLException e) {
            throw new UncheckedSqlException(e);
        }
    }

    void prune(Place recorded) throws SQLException {
        if (recorded.seq() % BUILDS_PER_PRUNING == 0) {
            sql.update(
                    "DELETE FROM seen_reports WHERE last_seen < " + LATEST_BUILD + " - ?",
                    SeenReports.REMEMBERED_BUILDS);
        }
    }
}
