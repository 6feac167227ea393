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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes to the outbox how issues differ from what was last published of them. */
final class Publisher {

    /** An issue that users have not been told of. */
    private record Untold(String id, String title, State state) {}

    private final Tables tables;
    private final PublishedTable published;
    private final Instant time;

    /** By the build in which they started, and then by their title. */
    private final Map<String, Map<String, List<Untold>>> untold = new HashMap<>();

    Publisher(Tables tables, Instant time) {
        this.tables = tables;
        this.published = tables.published();
        this.time = time;
    }

    /** Compares the given issues, and those in doubt, as they stand after a build. Returns what it has announced. */
    List<Transition> publish(Collection<String> touched, Conclusions now, BuildPlace at, Predicate<Transition> isNews) {
        Map<String, Optional<PublishedTable.Entry>> before = new LinkedHashMap<>();
        Stream.concat(touched.stream(), published.takeDoubted(at).stream().sorted())
                .forEach(id -> before.computeIfAbsent(id, published::get));
        // What was announced of a build that is still open waits for the end of that build.
        before.values().removeIf(entry -> entry.isPresent() && entry.get().at().isAfter(at));
        List<Transition> news = new ArrayList<>();
        for (Transition event : Announcer.differences(
                before.keySet(), now, id -> requireNonNull(before.get(id)).map(PublishedTable.Entry::published))) {
            if (isNews.test(event)) {
                news.add(event.withdrawn() ? withSuccessor(event, now) : event);
            } else if (requireNonNull(before.get(event.issue()))
                    .filter(PublishedTable.Entry::told)
                    .isPresent()) {
                published.doubt(event.issue());
            } else {
                // Each is noted at its own build, or the first late shard after an import would put them all in doubt.
                published.put(List.of(event), false, tables.builds().placeOf(event.build()));
            }
        }
        return announce(news, at);
    }

    /** New rules of grouping, or a rename that is taken back, can give an issue another id. It has not gone then. */
    private Transition withSuccessor(Transition gone, Conclusions now) {
        Map<String, List<Untold>> byTitle = tables.outbox()
                .buildThatOpened(gone.issue())
                .map(build -> untold.computeIfAbsent(build, unused -> untoldSince(build, now)))
                .orElse(Map.of());
        List<Untold> candidates = byTitle.size() == 1
                ? byTitle.values().iterator().next()
                : byTitle.getOrDefault(gone.title(), List.of());
        return candidates.stream()
                .findFirst()
                .map(next -> new Transition(
                        gone.build(), gone.issue(), gone.title(), gone.from(), next.state, Optional.of(next.id), false))
                .orElse(gone);
    }

    private Map<String, List<Untold>> untoldSince(String build, Conclusions now) {
        return now.startedIn(build)
                .filter(issue -> published
                        .get(issue.id())
                        .filter(PublishedTable.Entry::told)
                        .isEmpty())
                .map(issue -> new Untold(issue.id(), issue.head().name().title(), issue.state()))
                .collect(groupingBy(Untold::title));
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
        tables.outbox().add(events, time, true);
        published.put(events, true, at);
        return events;
    }
}
