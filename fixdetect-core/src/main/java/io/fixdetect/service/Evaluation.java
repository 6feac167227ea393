package io.fixdetect.service;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Transition;
import io.fixdetect.state.JobState;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.SavedState;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps a job's saved state up to date with its builds and decisions, and publishes what that changes. The state stops
 * before a build of the main branch that is still open. What comes after that is only ever {@linkplain #tryUpTo tried}.
 */
final class Evaluation {

    /** An open build that so many others have followed has lost its shards, and holds up the issues no longer. */
    static final int MOST_BUILDS_WAITED = 20;

    /** A long import saves the state this often, which frees its memory. */
    private static final int BUILDS_PER_SAVE = 1024;

    /** Among many builds, only so far apart are restore points worth the saving and loading that each takes. */
    private static final int BUILDS_PER_POINT = 16;

    private final Tables tables;
    private final Set<String> touched = new LinkedHashSet<>();
    private final Map<String, BuildPlace> places = new HashMap<>();
    private Tracker.Inputs inputs;
    private Tracker tracker;

    /** The last build that the tracker has taken in. */
    private BuildPlace evaluated;

    /** The last that it had taken in before it was turned back. */
    private BuildPlace reached;

    private boolean changed;

    /** The time of what is announced. */
    private Instant now = Instant.EPOCH;

    /** The ids of the builds that were recorded earlier and have not been taken in, so that their news is still due. */
    private Set<String> waiting = Set.of();

    private Evaluation(Tables tables, Settings settings, SavedState.Point point, JobState state) {
        this.tables = tables;
        evaluated = point.place();
        reached = evaluated;
        inputs = inputs(settings);
        tracker = new Tracker(inputs, state);
    }

    private static Evaluation atLatest(Tables tables, Settings settings) {
        SavedState.Point point = tables.state().latestUpTo(BuildPlace.AFTER_ALL);
        return point.builds() > 0
                        && Tracker.concludesAlike(settings, tables.settings().settings())
                ? new Evaluation(tables, settings, point, tables.state().load())
                : new Evaluation(tables, settings, SavedState.Point.START, new JobState(JobState.SavedRows.NONE));
    }

    /** All builds and decisions, the open builds with the shards that they have so far. Nothing is written. */
    static Conclusions conclusions(Tables tables, Settings settings) {
        Evaluation reading = atLatest(tables, settings);
        return reading.advance(reading.tracker, BuildPlace.AFTER_ALL).conclusions();
    }

    /** Goes back to before a build, for reading only. */
    static Evaluation asOf(Tables tables, BuildPlace last) {
        SavedState.Point point = tables.state().latestUpTo(last);
        return new Evaluation(
                tables, tables.settings().settings(), point, tables.state().loadAt(point));
    }

    /** A state that another release has saved is first derived again, which is no news. */
    static Evaluation forWriting(Tables tables, Instant now) {
        Evaluation evaluation = atLatest(tables, tables.settings().settings());
        evaluation.now = now;
        if (evaluation.tracker.builds() == 0) {
            evaluation.rewindTo(SavedState.Point.START);
            evaluation.finishSilently();
        }
        evaluation.waiting = tables.builds().after(evaluation.evaluated).stream()
                .map(BuildTable.Entry::id)
                .collect(Collectors.toSet());
        return evaluation;
    }

    private Tracker.Inputs inputs(Settings settings) {
        Decisions decisions = new Decisions(tables.decisions().inForce(), settings.confidence());
        return new Tracker.Inputs(settings, tables.catalog(), decisions, tables.builds()::facts, tables.owners()::get);
    }

    private void resume(JobState state) {
        tracker = new Tracker(inputs, state);
    }

    Tracker tracker() {
        return tracker;
    }

    BuildPlace evaluated() {
        return evaluated;
    }

    /** Comes after the decisions or the settings have changed. */
    void reloadInputs() {
        inputs = inputs(tables.settings().settings());
        resume(tracker.state());
    }

    /** Turns the state back to before a build that has changed, if it has taken that in. Nothing has advanced yet. */
    void rewindBefore(BuildPlace build) {
        if (!build.isAfter(evaluated)) {
            rewindTo(tables.state().latestUpTo(build.justBefore()));
        }
    }

    void rewindTo(SavedState.Point point) {
        tables.state().rewindTo(point);
        tables.published().doubtAfter(point.place());
        evaluated = point.place();
        resume(
                point.builds() == 0
                        ? new JobState(JobState.SavedRows.NONE)
                        : tables.state().load());
    }

    /** The last build that the state may take in. An open one is waited for until a later one of the main branch ends. */
    BuildPlace lastReady() {
        List<BuildTable.Entry> builds = tables.builds().after(evaluated);
        int ready = builds.size();
        for (int i = builds.size() - 1; i >= Math.max(0, builds.size() - MOST_BUILDS_WAITED); i--) {
            BuildTable.Entry build = builds.get(i);
            boolean main = tracker.isMain(build.branch());
            if ((main && !build.open()) || !build.place().isAfter(reached)) {
                break;
            }
            // The latest build of a side branch is only spared being taken in again with each of its shards.
            boolean spared = i == builds.size() - 1
                    && inputs.decisions()
                            .changingHistoryAfter(tracker.lastDecision())
                            .isEmpty();
            ready = build.open() && (main || spared) ? i : ready;
        }
        return ready == 0 ? evaluated : builds.get(ready - 1).place();
    }

    /** Takes in the builds up to the given one, and saves restore points on the way. */
    void advanceTo(BuildPlace last) {
        List<BuildTable.Entry> builds = tables.builds().after(evaluated);
        int total = tracker.builds() + builds.size();
        changed |= carryOutDecisions(tracker, evaluated);
        for (BuildTable.Entry build : builds) {
            if (!build.place().isAfter(last)) {
                saveOnTheWayTo(total);
                take(build.place(), tables.load(build), ReviewScope.NOTHING);
            }
        }
    }

    /** Takes in the builds up to and with the given one, and reviews that. */
    BuildReview advanceWith(BuildPlace place, CompactBuild build, ReviewScope scope) {
        advanceTo(place.justBefore());
        saveOnTheWayTo(tracker.builds() + tables.builds().after(evaluated).size());
        return take(place, build, scope);
    }

    private BuildReview take(BuildPlace place, CompactBuild build, ReviewScope scope) {
        BuildReview review = tracker.advance(build, scope);
        evaluated = place;
        carryOutDecisions(tracker, place);
        changed = true;
        return review;
    }

    /** Returns whether there were any that were made by the time of the given build. */
    private boolean carryOutDecisions(Tracker in, BuildPlace build) {
        long before = in.lastDecision();
        for (StoredDecision decision : inputs.decisions().changingHistoryAfter(before)) {
            if (placeOf(decision).isAfter(build)) {
                break;
            }
            in.carryOut(decision);
        }
        return in.lastDecision() > before;
    }

    /** That of the build after which a decision was made. */
    BuildPlace placeOf(StoredDecision decision) {
        return places.computeIfAbsent(decision.after(), tables.builds()::placeOf);
    }

    /** A copy of the tracker that has taken in all builds up to the given one, also those that are still open. */
    Tracker tryUpTo(BuildPlace last) {
        return advance(tracker.copy(), last);
    }

    private Tracker advance(Tracker trial, BuildPlace last) {
        carryOutDecisions(trial, evaluated);
        for (BuildTable.Entry build : tables.builds().after(evaluated)) {
            if (!build.place().isAfter(last)) {
                tryWith(trial, build, ReviewScope.NOTHING);
            }
        }
        return trial;
    }

    /** Gives a tracker that is not saved its next build, and the decisions that were made after that. */
    BuildReview tryWith(Tracker trial, BuildTable.Entry build, ReviewScope scope) {
        BuildReview review = trial.advance(tables.load(build), scope);
        carryOutDecisions(trial, build.place());
        return review;
    }

    private void saveOnTheWayTo(int total) {
        int builds = tracker.builds();
        Set<Integer> wanted = SavedState.wantedPoints(total);
        if ((wanted.contains(builds) && builds % BUILDS_PER_POINT == 0) || builds % BUILDS_PER_SAVE == 0) {
            save(wanted);
        }
    }

    private void save(Set<Integer> wanted) {
        touched.addAll(tracker.takeTouchedIssues());
        if (changed && tracker.builds() > 0) {
            tables.state().save(tracker.state(), new SavedState.Point(tracker.builds(), evaluated), wanted);
            resume(tables.state().load());
            changed = false;
        }
    }

    /** Takes in all builds that are ready, saves the state, and announces and returns what has changed. */
    List<Transition> finish() {
        return finish(event -> true);
    }

    /** The same after old builds were added, which are no news. What they make wrong is put right by the next build. */
    void finishSilently() {
        finish(event -> waiting.contains(event.build()));
    }

    private List<Transition> finish(Predicate<Transition> isNews) {
        advanceTo(lastReady());
        touched.addAll(tracker.takeTouchedIssues());
        List<Transition> events = new Publisher(tables, now).publish(touched, tracker.conclusions(), evaluated, isNews);
        touched.clear();
        if (changed) {
            save(SavedState.wantedPoints(tracker.builds()));
            tables.thinning().apply(evaluated);
        }
        reached = evaluated;
        return events;
    }
}
