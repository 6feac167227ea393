package io.fixdetect.store.jdbc;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.DetailedSource;
import io.fixdetect.model.Build;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds a history to a store. From an export it also takes the builds' order, the settings, the decisions and the log. */
public final class Import {
    /**
     * What an import did.
     *
     * @param known how many of the builds the store already had
     * @param decisions how many came into force
     * @param sameSettings false if the store kept settings that differ from those of the export
     */
    public record Summary(int builds, int known, int decisions, boolean sameSettings) {}

    private final Session session;
    private final Tables tables;
    private final boolean replaces;
    private final List<Detail> details = new ArrayList<>();
    private Place previous = Place.BEFORE_ALL;
    private int builds;
    private int known;

    Import(Session session, Tables tables, boolean replaces) {
        this.session = session;
        this.tables = tables;
        this.replaces = replaces;
    }

    /** Leaves it to the caller to derive the issues. */
    Summary from(DetailedSource history) throws SQLException, InputException {
        boolean inUse = tables.builds().first().isPresent();
        history.readDetailed(detailed -> {
            try {
                add(detailed);
            } catch (SQLException e) {
                throw new UncheckedSqlException(e);
            }
        });
        if (details.isEmpty()) {
            return new Summary(builds, known, 0, true);
        }
        tables.checkpoints().dropFrom(Place.BEFORE_ALL);
        try {
            tables.announcements().take(details);
            new SeenReportTable(tables.sql()).take(details);
            int decisions = new DecisionDetails(tables).take(details);
            return new Summary(builds, known, decisions, new StoreDetails(tables).takeSettings(details, inUse));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
            throw new IllegalArgumentException(
                    "the column fixdetect of the export cannot be read, so nothing was imported (" + e.getMessage()
                            + ")",
                    e);
        }
    }

    private void add(DetailedBuild detailed) throws SQLException {
        Build build = detailed.build();
        details.addAll(detailed.details().stream()
                .filter(detail -> !ThinnedBuilds.isCount(detail))
                .toList());
        new StoreDetails(tables).takeThinnedTests(detailed.details());
        Optional<Place> recorded = tables.builds().find(build.id());
        builds++;
        known += recorded.isPresent() ? 1 : 0;
        // What is left of a build must not take the place of all of it.
        if (detailed.thinned() && recorded.isPresent() && ThinnedBuilds.isPartOf(build, recorded.get(), tables)) {
            previous = recorded.get();
            return;
        }
        if (!replaces && session.overwrites(build)) {
            throw new IllegalArgumentException(
                    "build " + build.id()
                            + " is already recorded with other results, so nothing was imported; use --replace to overwrite such builds");
        }
        long order = detailed.storedOrder().isPresent()
                ? detailed.storedOrder().getAsLong()
                : new BuildOrder(tables.builds()).of(build, previous.position());
        previous = session.put(session.markSeen(build).toBuilder().order(order).build());
        if (detailed.thinned()) {
            ThinnedBuilds.restore(previous, detailed.details(), tables);
        }
    }
}
