package io.fixdetect.view.summary;

import io.fixdetect.model.BuildList;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An issue's changes of state as its own failures bear them out. Its events are what was concluded at the time, which
 * for a while may have been of a larger issue whose other symptoms have since been parted from it.
 */
public final class OwnEvents {
    private final Issue issue;
    private final BuildList builds;
    private final int[] failures;
    private final List<Event> kept = new ArrayList<>();

    /** Into the failures: the first after the latest event that was kept. */
    private int next;

    private OwnEvents(Issue issue) {
        this.issue = issue;
        builds = issue.timeline().buildList();
        failures = issue.timeline().failedBuilds().toArray();
    }

    /** Oldest first. The last has the issue's state. */
    public static List<Event> of(Issue issue) {
        OwnEvents own = new OwnEvents(issue);
        List<Event> all = issue.events();
        own.keep(all.get(0));
        all.stream().skip(1).forEach(own::add);
        own.addReturnBefore(own.builds.ids().size());
        if (own.latest() != issue.state()) {
            Event last = own.kept.get(own.kept.size() - 1);
            if (last.state().isFailing() && issue.state().isFailing()) {
                own.kept.set(own.kept.size() - 1, new Event(last.build(), issue.state()));
            } else {
                own.kept.add(all.get(all.size() - 1));
            }
        }
        return own.kept;
    }

    /** The latest time that it was confirmed to have stopped. */
    public static Optional<Event> latestStop(Issue issue) {
        return of(issue).stream().filter(event -> event.state().hasStopped()).reduce((earlier, later) -> later);
    }

    private void add(Event event) {
        int build = builds.indexOf(event.build());
        addReturnBefore(build);
        boolean failedHere = issue.timeline().failed(build);
        boolean ofAnother =
                !failedHere && (latest() == State.FIXED || (event.state().isFailing() && isQuiet()));
        if (!ofAnother && event.state() != latest()) {
            keep(event);
        }
    }

    /** The larger issue was failing already, so it had no event for a failure that ended this one's silence. */
    private void addReturnBefore(int build) {
        if (isQuiet() && next < failures.length && failures[next] < build) {
            boolean wasFixed = kept.stream().anyMatch(event -> event.state().hasStopped());
            keep(new Event(builds.ids().get(failures[next]), wasFixed ? State.REOPENED : State.OPEN));
        }
    }

    private boolean isQuiet() {
        return !latest().isFailing() && latest() != State.NOT_RUN;
    }

    private State latest() {
        return kept.get(kept.size() - 1).state();
    }

    private void keep(Event event) {
        kept.add(event);
        while (next < failures.length && failures[next] <= builds.indexOf(event.build())) {
            next++;
        }
    }
}
