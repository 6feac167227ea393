package io.fixdetect.evaluation;

import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes an event of each difference between how an issue stands and what was last published of it. */
public final class Announcer {

    /** What users were last told of an issue or, if it was imported, what they would have found. */
    public record Published(State state, String title) {}

    private Announcer() {}

    /** The events of some issues: first those that stand, in the given order, and then those that are no more. */
    public static List<Transition> differences(
            Collection<String> ids, Conclusions now, Function<String, Optional<Published>> published) {
        MainBuilds builds = now.mainBuilds();
        String latest = builds.latest() < 0 ? "" : builds.id(builds.latest());
        List<Transition> standing = new ArrayList<>();
        List<Transition> ended = new ArrayList<>();
        for (String id : ids) {
            Optional<Published> before = published.apply(id);
            Optional<State> from = before.map(Published::state);
            Optional<TrackedIssue> issue = now.find(id);
            if (issue.isPresent() && issue.get().id().equals(id)) {
                TrackedSymptom head = issue.get().head();
                if (!from.equals(Optional.of(issue.get().state()))) {
                    standing.add(new Transition(
                            builds.id(head.states().latestBuild()),
                            id,
                            head.name().title(),
                            from,
                            issue.get().state()));
                }
            } else if (before.isPresent()) {
                ended.add(new Transition(
                        latest,
                        id,
                        before.get().title,
                        from,
                        issue.map(TrackedIssue::state).orElse(State.NOT_RUN),
                        issue.map(TrackedIssue::id),
                        issue.isEmpty()));
            }
        }
        standing.addAll(ended);
        return standing;
    }

    /** What is published of an issue once an event has been. */
    public static Optional<Published> after(Transition event) {
        return event.endsIssue() ? Optional.empty() : Optional.of(new Published(event.to(), event.title()));
    }
}
