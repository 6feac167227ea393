package io.fixdetect.service;

import io.fixdetect.history.CompactBuild;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.DetailedSource;
import io.fixdetect.model.Build;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.SavedState;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.SymptomCache;
import java.time.DateTimeException;
import java.time.Instant;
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

    private final Tables tables;
    private final boolean replaces;
    private final Instant now;
    private final Evaluation evaluation;
    private final List<Detail> details = new ArrayList<>();
    private SymptomCache symptoms = new SymptomCache();
    private BuildPlace previous = BuildPlace.BEFORE_ALL;
    private int builds;
    private int known;

    public Import(Tables tables, boolean replaces, Instant now) {
        this.tables = tables;
        this.replaces = replaces;
        this.now = now;
        evaluation = Evaluation.forWriting(tables, now);
    }

    public Summary from(BuildSource history) throws InputException {
        boolean inUse = tables.builds().first().isPresent();
        DetailedSource.of(history).readDetailed(this::add);
        Summary summary = details.isEmpty() ? new Summary(builds, known, 0, true) : takeDetails(inUse);
        evaluation.finishSilently();
        if (!details.isEmpty()) {
            // The end of a mute that still lasts will be news here too.
            evaluation
                    .tryUpTo(BuildPlace.AFTER_ALL)
                    .conclusions()
                    .mutedIssues(now)
                    .forEach(tables.muted()::add);
        }
        return summary;
    }

    private Summary takeDetails(boolean inUse) {
        try {
            StoreDetails store = new StoreDetails(tables);
            store.takeLogs(details);
            store.takeOwners(details);
            Summary summary = new Summary(
                    builds, known, new DecisionDetails(tables).take(details), store.takeSettings(details, inUse));
            evaluation.reloadInputs();
            evaluation.rewindTo(SavedState.Point.START);
            return summary;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
            throw new IllegalArgumentException(
                    "the column fixdetect of the export cannot be read, so nothing was imported (" + e.getMessage()
                            + ")",
                    e);
        }
    }

    private void add(DetailedBuild detailed) {
        Build build = detailed.build();
        detailed.details().stream().filter(detail -> !BuildState.has(detail)).forEach(details::add);
        new StoreDetails(tables).takeThinnedTests(detailed.details());
        Optional<BuildTable.Entry> recorded = tables.builds().find(build.id());
        builds++;
        known += recorded.isPresent() ? 1 : 0;
        long order = detailed.storedOrder()
                .orElseGet(() -> new BuildNumbering(tables.builds()).of(build, previous.position()));
        symptoms = symptoms.next();
        BuildWriter writer =
                new BuildWriter(tables, build.toBuilder().order(order).build(), symptoms);
        // What is left of a build must not take the place of all of it.
        if (detailed.thinned() && recorded.isPresent() && isPartOf(writer.results(), tables.load(recorded.get()))) {
            previous = recorded.get().place();
            return;
        }
        if (!replaces && writer.wouldLoseResults()) {
            throw new IllegalArgumentException(
                    "build " + build.id()
                            + " is already recorded with other results, so nothing was imported; use --replace to overwrite such builds");
        }
        previous = writer.write(evaluation);
        BuildState.restore(previous, detailed, tables);
    }

    private static boolean isPartOf(CompactBuild thinned, CompactBuild recorded) {
        return thinned.shards().stream()
                .allMatch(left -> recorded.shards().stream()
                        .anyMatch(whole -> whole.shard().equals(left.shard()) && EarlierResults.repeats(whole, left)));
    }
}
