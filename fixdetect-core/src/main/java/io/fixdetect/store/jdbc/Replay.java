package io.fixdetect.store.jdbc;

import io.fixdetect.evaluation.Tracker;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Settings;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Derives the issues from the recorded builds and decisions, starting at a checkpoint where one fits. */
final class Replay {
    /** Gives one build to the tracker. */
    interface Step {
        void add(Tracker tracker, CompactBuild build);
    }

    private final Tables tables;

    Replay(Tables tables) {
        this.tables = tables;
    }

    /** Writes nothing. */
    Tracker read(Settings settings) throws SQLException {
        return run(settings, false, Tracker::add);
    }

    /** Brings the checkpoints up to date on the way. */
    Tracker update(Step step) throws SQLException {
        Tracker tracker = run(tables.settings().settings(), true, step);
        tables.tests().saveNewTests();
        return tracker;
    }

    /** Hands over the whole builds that follow one, and returns how many those were. Writes nothing. */
    int reviewAfter(Place last, Consumer<ReviewedBuild> builds) throws SQLException {
        Tracker tracker = newTracker(tables.settings().settings());
        Place start = tables.checkpoints().restore(tracker, last).orElse(Place.BEFORE_ALL);
        Set<Place> wanted = new HashSet<>(tables.builds().wholeUpTo(Place.AFTER_ALL));
        wanted.retainAll(new HashSet<>(tables.builds().after(last)));
        for (Place place : tables.builds().after(start)) {
            BuildReview review = tracker.add(tables.load(place));
            if (wanted.contains(place)) {
                builds.accept(new ReviewedBuild(Export.of(place, tables), review, tracker.awaitedTests()));
            }
        }
        return wanted.size();
    }

    private Tracker newTracker(Settings settings) throws SQLException {
        return new Tracker(
                settings, tables.tests().catalog(), tables.decisions().rulings(), this::factsOf);
    }

    private Build factsOf(String id) {
        try {
            return tables.builds().facts(tables.builds().find(id).orElseThrow());
        } catch (SQLException e) {
            throw new UncheckedSqlException(e);
        }
    }

    private Tracker run(Settings settings, boolean saves, Step step) throws SQLException {
        Tracker tracker = newTracker(settings);
        Place start = Tracker.concludesAlike(settings, tables.settings().settings())
                ? tables.checkpoints().restore(tracker, Place.AFTER_ALL).orElse(Place.BEFORE_ALL)
                : Place.BEFORE_ALL;
        tracker.alsoKnows(
                tables.tests().catalog().withFirstNumbers(tables.settings().thinnedTests()));
        List<Place> builds = tables.builds().after(start);
        Set<Integer> wanted = Checkpoints.wanted(tracker.builds() + builds.size());
        if (saves) {
            tables.checkpoints().keepOnly(wanted);
        }
        for (Place place : builds) {
            step.add(tracker, tables.load(place));
            if (saves && wanted.contains(tracker.builds())) {
                tables.checkpoints().save(tracker, place);
            }
        }
        return tracker;
    }
}
