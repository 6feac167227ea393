package io.fixdetect.service;

import io.fixdetect.causal.Measure;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.store.SeenReportTable;
import io.fixdetect.store.Tables;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** What a store holds apart from its builds, as the details of an export: settings, decisions, code owners, the log, seen reports and thinned-out tests. */
final class StoreDetails {
    private static final String SETTINGS = "settings";
    private static final String RETENTION = "retention";
    private static final String EVENT = "announcement";
    private static final String SEEN = "seen";
    private static final String OWNERS = "owners";
    private static final int OWNERS_BYTES_PER_ROW = 6000;
    private static final String THINNED_TEST = "thinned test";

    private final Tables tables;

    StoreDetails(Tables tables) {
        this.tables = tables;
    }

    List<Detail> export() {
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
        tables.outbox().all().forEach(event -> details.add(detailOf(event)));
        tables.owners().entry().ifPresent(entry -> {
            byte[] data = entry.owners().toBytes();
            for (int from = 0; from < data.length; from += OWNERS_BYTES_PER_ROW) {
                byte[] part = Arrays.copyOfRange(data, from, Math.min(data.length, from + OWNERS_BYTES_PER_ROW));
                details.add(Detail.of(OWNERS, entry.build(), Base64.getEncoder().encodeToString(part)));
            }
        });
        for (SeenReportTable.Entry seen : tables.seenReports().all()) {
            SeenReports.Sighting last = seen.sighting();
            details.add(Detail.of(SEEN, seen.key(), last.content(), last.build(), last.inARow(), seen.age()));
        }
        TestCatalog catalog = tables.catalog();
        tables.tests().withFirstNumbers(tables.settings().thinnedTests()).stream()
                .mapToObj(catalog::test)
                .forEach(test -> details.add(Detail.of(THINNED_TEST, test)));
        return details;
    }

    /**
     * A store that is in use keeps its own settings and retention: another's could thin out its builds for good.
     *
     * @return whether the store now has those of the export
     */
    boolean takeSettings(List<Detail> details, boolean inUse) {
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

    /** Once the builds are in, since they tell whether the store has later ones. */
    void takeOwners(List<Detail> details) {
        List<Detail> parts =
                details.stream().filter(detail -> detail.kind().equals(OWNERS)).toList();
        if (!parts.isEmpty()) {
            ByteArrayOutputStream data = new ByteArrayOutputStream();
            parts.forEach(part -> data.writeBytes(Base64.getDecoder().decode(part.value(1))));
            tables.owners()
                    .put(CodeOwners.fromBytes(data.toByteArray()), parts.get(0).value(0));
        }
    }

    /** Before the builds, since the tests' numbers tell which name came up last. */
    void takeThinnedTests(List<Detail> details) {
        RoaringBitmap thinned = new RoaringBitmap();
        for (Detail detail : details) {
            if (detail.kind().equals(THINNED_TEST)) {
                thinned.add(tables.catalog().number(new TestId(detail.value(0))));
            }
        }
        if (!thinned.isEmpty()) {
            tables.settings()
                    .putThinnedTests(RoaringBitmap.or(thinned, tables.settings().thinnedTests()));
        }
    }

    private static Detail detailOf(Logged<Transition> entry) {
        Transition event = entry.value();
        return Detail.of(
                EVENT,
                entry.time(),
                event.build(),
                event.issue(),
                event.title(),
                event.from().map(State::name).orElse(""),
                event.to().name(),
                event.mergedInto().orElse(""),
                event.withdrawn());
    }

    /** Adds the events that the log lacks, and the reports that it has not seen in a later build, once the builds are in. */
    void takeLogs(List<Detail> details) {
        Set<Detail> known =
                tables.outbox().all().stream().map(StoreDetails::detailOf).collect(Collectors.toSet());
        for (Detail detail : details) {
            if (detail.kind().equals(EVENT) && !known.contains(detail)) {
                Transition event = new Transition(
                        detail.value(1),
                        detail.value(2),
                        detail.value(3),
                        Optional.of(detail.value(4))
                                .filter(state -> !state.isEmpty())
                                .map(State::valueOf),
                        State.valueOf(detail.value(5)),
                        Optional.of(detail.value(6)).filter(id -> !id.isEmpty()),
                        Boolean.parseBoolean(detail.value(7)));
                tables.outbox().add(List.of(event), Instant.parse(detail.value(0)), false);
                if (event.muteEnded()) {
                    tables.muted().remove(event.issue());
                } else {
                    tables.published().put(List.of(event), true, tables.builds().placeOf(event.build()));
                }
            } else if (detail.kind().equals(SEEN)) {
                long key = Long.parseLong(detail.value(0));
                SeenReports.Sighting seen = new SeenReports.Sighting(
                        Long.parseLong(detail.value(1)), detail.value(2), Integer.parseInt(detail.value(3)));
                if (tables.seenReports()
                        .get(key)
                        .filter(own -> tables.builds()
                                .placeOf(own.build())
                                .isAfter(tables.builds().placeOf(seen.build())))
                        .isEmpty()) {
                    tables.seenReports().put(new SeenReportTable.Entry(key, seen, Long.parseLong(detail.value(4))));
                }
            }
        }
    }
}
