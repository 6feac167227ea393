package io.fixdetect.service;

import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Announces each issue that was muted when it was last looked at and is no longer, whether time or a decision has done that. */
final class EndedMutes {
    private final Tables tables;
    private final Instant now;

    EndedMutes(Tables tables, Instant now) {
        this.tables = tables;
        this.now = now;
    }

    /** The saved state nearly always shows that there is nothing to do, which spares taking in the open builds. */
    List<Transition> announceIfDue(Evaluation evaluation) {
        return evaluation
                        .tracker()
                        .conclusions()
                        .mutedIssues(now)
                        .equals(tables.muted().issues())
                ? List.of()
                : announce(evaluation.tryUpTo(BuildPlace.AFTER_ALL).conclusions());
    }

    List<Transition> announce(Conclusions known) {
        Set<String> muted = known.mutedIssues(now);
        Set<String> before = tables.muted().issues();
        List<Transition> events = ended(before, muted, known).stream()
                .map(id -> endOf(known.find(id).orElseThrow(), known.mainBuilds()))
                .toList();
        before.stream().filter(id -> !muted.contains(id)).forEach(tables.muted()::remove);
        muted.forEach(tables.muted()::add);
        tables.outbox().add(events, now, true);
        return events;
    }

    /** It has the state that was last published, so that it gives away nothing of a build that is still open. */
    private Transition endOf(TrackedIssue issue, MainBuilds builds) {
        State state = tables.published()
                .get(issue.id())
                .map(entry -> entry.published().state())
                .orElseGet(issue::state);
        return new Transition(
                builds.id(builds.latest()), issue.id(), issue.head().name().title(), Optional.of(state), state);
    }

    /** Those that {@link #announce} would announce. */
    Set<String> due(Conclusions known) {
        return ended(tables.muted().issues(), known.mutedIssues(now), known);
    }

    private static Set<String> ended(Set<String> before, Set<String> muted, Conclusions known) {
        // A merge or a rename may have taken the mute to another id.
        return before.stream()
                .flatMap(id -> known.find(id).stream())
                .map(TrackedIssue::id)
                .filter(id -> !muted.contains(id))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
