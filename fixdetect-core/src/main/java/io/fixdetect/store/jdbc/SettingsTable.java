package io.fixdetect.store.jdbc;

import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import java.sql.SQLException;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/** The values that a store has once. One that was never set has its default. */
final class SettingsTable {
    private final Sql sql;

    SettingsTable(Sql sql) {
        this.sql = sql;
    }

    Settings settings() throws SQLException {
        Settings settings = Settings.DEFAULT
                .withConfidence(get("confidence", row -> row.getDouble(1)).orElse(Settings.DEFAULT.confidence()))
                .withMainBranch(get("main_branch", row -> row.getString(1)).orElse(""))
                .withMeasure(get("measure", row -> row.getString(1)).orElse(Settings.DEFAULT.measure()));
        return get("bound", row -> row.getDouble(1)).map(settings::withBound).orElse(settings);
    }

    Retention retention() throws SQLException {
        return new Retention(
                get("keep_builds", row -> row.getInt(1)).orElse(Retention.DEFAULT.builds()),
                get("keep_durations", row -> row.getInt(1)).orElse(Retention.DEFAULT.durations()));
    }

    void put(Settings settings, Retention retention) throws SQLException {
        put("confidence", settings.confidence());
        put("main_branch", settings.mainBranch().orElse(""));
        put("measure", settings.measure());
        sql.update("DELETE FROM settings WHERE name = 'bound'");
        if (settings.bound().isPresent()) {
            put("bound", settings.bound().getAsDouble());
        }
        put("keep_builds", retention.builds());
        put("keep_durations", retention.durations());
    }

    /** The tests of all builds that retention has thinned out. */
    RoaringBitmap thinnedTests() throws SQLException {
        return get("thinned_tests", row -> Blobs.bitmap(row.getBytes(1))).orElseGet(RoaringBitmap::new);
    }

    void putThinnedTests(RoaringBitmap tests) throws SQLException {
        tests.runOptimize();
        put("thinned_tests", Blobs.ofBitmap(tests));
    }

    private <T> Optional<T> get(String name, Sql.Row<T> value) throws SQLException {
        return sql.first("SELECT value FROM settings WHERE name = ?", value, name);
    }

    private void put(String name, Object value) throws SQLException {
        sql.update("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
    }
}
