package io.fixdetect.store;

import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/** The values that a job has once. One that was never set has its default. */
public final class SettingsTable {
    private final Sql sql;
    private final String job;

    SettingsTable(Sql sql, String job) {
        this.job = job;
        this.sql = sql;
    }

    public Settings settings() {
        Settings settings = Settings.DEFAULT
                .withConfidence(get("confidence", row -> row.getDouble(1)).orElse(Settings.DEFAULT.confidence()))
                .withMainBranch(get("main_branch", row -> row.getString(1)).orElse(""))
                .withMeasure(get("measure", row -> row.getString(1)).orElse(Settings.DEFAULT.measure()));
        return get("bound", row -> row.getDouble(1)).map(settings::withBound).orElse(settings);
    }

    public Retention retention() {
        return new Retention(
                get("keep_builds", row -> row.getInt(1)).orElse(Retention.DEFAULT.builds()),
                get("keep_durations", row -> row.getInt(1)).orElse(Retention.DEFAULT.durations()));
    }

    public void put(Settings settings, Retention retention) {
        put("confidence", settings.confidence());
        put("main_branch", settings.mainBranch().orElse(""));
        put("measure", settings.measure());
        sql.update("DELETE FROM settings WHERE job = ? AND name = 'bound'", job);
        if (settings.bound().isPresent()) {
            put("bound", settings.bound().getAsDouble());
        }
        put("keep_builds", retention.builds());
        put("keep_durations", retention.durations());
    }

    /** The tests of all builds that retention has thinned out. */
    public RoaringBitmap thinnedTests() {
        return get("thinned_tests", row -> Blobs.bitmap(row.getBytes(1))).orElseGet(RoaringBitmap::new);
    }

    public void putThinnedTests(RoaringBitmap tests) {
        tests.runOptimize();
        put("thinned_tests", Blobs.ofBitmap(tests));
    }

    private <T> Optional<T> get(String name, Sql.Row<T> value) {
        return sql.first("SELECT value FROM settings WHERE job = ? AND name = ?", value, job, name);
    }

    private void put(String name, Object value) {
        sql.update(
                "INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (job, name) DO UPDATE SET value = excluded.value",
                job,
                name,
                value);
    }
}
