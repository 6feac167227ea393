package io.fixdetect.store.jdbc;

import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.reports.SeenReports;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The reports that recent builds have had. */
final class SeenReportTable implements SeenReports.Memory {
    private static final String LATEST_BUILD = "(SELECT coalesce(max(seq), 0) FROM builds)";

    /** Finding the old rows reads the whole table. */
    private static final int BUILDS_PER_PRUNING = 50;

    private static final String DETAIL = "seen";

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

    /** Each with its age in builds, since another store counts its builds in another way. */
    List<Detail> export() throws SQLException {
        return sql.list(
                "SELECT digest, content, build, in_a_row, " + LATEST_BUILD
                        + " - last_seen FROM seen_reports ORDER BY digest",
                row -> Detail.of(
                        DETAIL, row.getLong(1), row.getLong(2), row.getString(3), row.getInt(4), row.getLong(5)));
    }

    /** Once the builds are in. What the store has seen in a later build stays. */
    void take(List<Detail> details) throws SQLException {
        for (Detail seen : details) {
            if (seen.kind().equals(DETAIL)) {
                sql.update(
                        "INSERT INTO seen_reports VALUES (?1, ?2, ?3, ?4, " + LATEST_BUILD + " - ?5)"
                                + " ON CONFLICT DO UPDATE SET content = ?2, build = ?3, in_a_row = ?4, last_seen = excluded.last_seen"
                                + " WHERE (SELECT position FROM builds WHERE id = ?3) >= (SELECT position FROM builds WHERE id = build)",
                        Long.parseLong(seen.value(0)),
                        Long.parseLong(seen.value(1)),
                        seen.value(2),
                        Integer.parseInt(seen.value(3)),
                        Long.parseLong(seen.value(4)));
            }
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
