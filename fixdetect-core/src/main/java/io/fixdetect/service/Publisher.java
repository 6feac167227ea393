package io.fixdetect.service;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.evaluation.Announcer;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.PublishedTable;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes to the outbox how issues differ from what was last published of them. */
final class Publisher {

    private final Tables tables;
    private final PublishedTable published;

    /** The time of the announcement, or empty where nothing is announced. */
    private final Optional<Instant> time;

    Publisher(Tables tables, Optional<Instant> time) {
        this.tables = tables;
        this.published = tables.published();
        this.time = time;
    }

    /** Compares the given issues, and those in doubt, as they stand after a build. Returns what it has announced. */
    List<Transition> publish(Collection<String> touched, Conclusions now, BuildPlace at) {
        Map<String, Optional<PublishedTable.Entry>> before = new LinkedHashMap<>();
        Stream.concat(touched.stream(), published.takeDoubted(at).stream().sorted())
                .forEach(id -> before.computeIfAbsent(id, published::get));
        // What was announced of a build that is still open waits for the end of that build.
        before.values().removeIf(entry -> entry.isPresent() && entry.get().at().isAfter(at));
        List<Transition> events = Announcer.differences(
                before.keySet(), now, id -> requireNonNull(before.get(id)).map(PublishedTable.Entry::published));
        if (time.isPresent()) {
            return announce(events, at);
        }
        Map<Boolean, List<Transition>> byTold = events.stream()
                .collect(Collectors.partitioningBy(event -> requireNonNull(before.get(event.issue()))
                        .filter(PublishedTable.Entry::told)
                        .isPresent()));
        byTold.getOrDefault(true, List.of()).forEach(event -> published.doubt(event.issue()));
        // Each is noted at its own build, or the first late shard after an import would put them all in doubt.
        byTold.getOrDefault(false, List.of()).stream()
                .collect(groupingBy(Transition::build))
                .forEach((build, some) ->
                        published.put(some, false, tables.builds().placeOf(build)));
        return List.of();
    }

    /** Announces of a build that is still open only what no further shard can undo: the issues that its failures open. */
    List<Transition> publishFailures(BuildReview review, Conclusions soFar, BuildPlace at) {
        List<String> ids = review.findings().stream()
                .flatMap(finding -> finding.issue().stream())
                .distinct()
                .toList();
        List<Transition> events =
                Announcer.differences(ids, soFar, id -> published.get(id).map(PublishedTable.Entry::published)).stream()
                        .filter(event ->
                                event.from().isEmpty() ? event.to() == State.OPEN : event.to() == State.REOPENED)
                        .toList();
        announce(events, at);
        events.forEach(event -> published.doubt(event.issue()));
        return events;
    }

    private List<Transition> announce(List<Transition> events, BuildPlace at) {
        tables.outbox().add(events, time.orElseThrow(), true);
        published.put(events, true, at);
        return events;
    }
}
