package io.fixdetect.store.jdbc;

import io.fixdetect.causal.Measure;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** What a store holds apart from its builds, as the details of an export: settings, decisions, the log, seen reports and thinned-out tests. */
final class StoreDetails {
    private static final String SETTINGS = "settings";
    private static final String RETENTION = "retention";
    private static final String THINNED_TEST = "thinned test";

    private final Tables tables;

    StoreDetails(Tables tables) {
        this.tables = tables;
    }

    List<Detail> export() throws SQLException {
        Settings settings = tables.settings().settings();
        Retention retention = tables.settings().retention();
        List<Detail> details = new ArrayList<>();
        details.add(Detail.of(
                SETTINGS,
                settings.confidence(),
                settings.mainBranch().orElse(""),
                settings.measure(),
                settings.bound().isPresent() ? Double.toString(settings.bound().getAsDouble()) : ""));
        details.add(Detail.of(RETENTION, retention.builds(), retention.durations()));
        details.addAll(new DecisionDetails(tables).export());
        details.addAll(tables.announcements().export());
        details.addAll(new SeenReportTable(tables.sql()).export());
        TestCatalog catalog = tables.tests().catalog();
        catalog.withFirstNumbers(tables.settings().thinnedTests()).stream()
                .mapToObj(catalog::test)
                .forEach(test -> details.add(Detail.of(THINNED_TEST, test)));
        return details;
    }

    /**
     * A store that is in use keeps its own settings and retention: another's could thin out its builds for good.
     *
     * @return whether the store now has those of the export
     */
    boolean takeSettings(List<Detail> details, boolean inUse) throws SQLException {
        Settings own = tables.settings().settings();
        Retention kept = tables.settings().retention();
        Settings settings = own;
        Retention retention = kept;
        for (Detail detail : details) {
            if (detail.kind().equals(SETTINGS)) {
                settings = Settings.DEFAULT
                        .withConfidence(Double.parseDouble(detail.value(0)))
                        .withMainBranch(detail.value(1))
                        .withMeasure(Measure.named(detail.value(2)).id());
                settings =
                        detail.value(3).isEmpty() ? settings : settings.withBound(Double.parseDouble(detail.value(3)));
            } else if (detail.kind().equals(RETENTION)) {
                retention = new Retention(Integer.parseInt(detail.value(0)), Integer.parseInt(detail.value(1)));
            }
        }
        if (!inUse) {
            tables.settings()
                    .put(
                            own.equals(Settings.DEFAULT) ? settings : own,
                            kept.equals(Retention.DEFAULT) ? retention : kept);
        }
        return settings.equals(tables.settings().settings())
                && retention.equals(tables.settings().retention());
    }

    /** Before the builds, since the tests' numbers tell which name came up last. */
    void takeThinnedTests(List<Detail> details) throws SQLException {
        RoaringBitmap thinned = new RoaringBitmap();
        for (Detail detail : details) {
            if (detail.kind().equals(THINNED_TEST)) {
                thinned.add(tables.tests().catalog().number(new TestId(detail.value(0))));
            }
        }
        if (!thinned.isEmpty()) {
            tables.settings()
                    .putThinnedTests(RoaringBitmap.or(thinned, tables.settings().thinnedTests()));
        }
    }
}
