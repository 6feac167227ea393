package io.fixdetect.view;

import io.fixdetect.model.Blame;
import io.fixdetect.model.BuildList;
import io.fixdetect.model.Causes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Costs;
import io.fixdetect.model.Event;
import io.fixdetect.model.Failure;
import io.fixdetect.model.FixEvidence;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Triage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** An issue from a literal history (F failed, a dot passed, a dash not run), with verdicts that no detector moves. */
public final class SampleIssue {
    private final String history;
    private final List<Event> events = new ArrayList<>();
    private final Timeline timeline;
    private String name = "Timeout in Pool.acquire";
    private Optional<ChangePoint> change = Optional.empty();

    public SampleIssue(String history) {
        this(history, "");
    }

    /** Builds are numbered from 1, after the prefix. */
    public SampleIssue(String history, String buildPrefix) {
        this.history = history;
        timeline = new Timeline(
                new BuildList(IntStream.rangeClosed(1, history.length())
                        .mapToObj(number -> buildPrefix + number)
                        .toList()),
                IntStream.rangeClosed(0, history.length())
                        .filter(build -> exposed(build) != exposed(build - 1))
                        .toArray(),
                IntStream.range(0, history.length())
                        .filter(build -> history.charAt(build) == 'F')
                        .toArray(),
                Map.of());
        becomes(State.OPEN, timeline.start() + 1);
    }

    private boolean exposed(int build) {
        return build >= history.indexOf('F') && build < history.length() && history.charAt(build) != '-';
    }

    /** Its title, and the name of its test. */
    public SampleIssue named(String newName) {
        name = newName;
        return this;
    }

    public SampleIssue becomes(State state, int build) {
        events.add(new Event(id(build), state));
        return this;
    }

    public SampleIssue changes(ChangePoint newChange) {
        change = Optional.of(newChange);
        return this;
    }

    public SampleIssue fixedIn(int first, int last) {
        return becomes(State.FIXED, history.length())
                .changes(new ChangePoint(
                        ChangePoint.Kind.FIX,
                        id(first),
                        id(first),
                        id(last),
                        timeline.between(0, first - 1),
                        timeline.between(first - 1, history.length()),
                        0.99));
    }

    private String id(int build) {
        return timeline.builds().get(build - 1);
    }

    public Issue issue() {
        int lastFailure = history.lastIndexOf('F') + 1;
        return new Issue(
                "3f9a1c00",
                name,
                events.get(events.size() - 1).state(),
                List.of(new TestId(name + "Test")),
                List.of(),
                timeline.between(0, history.length()).failed(),
                timeline.between(0, history.length()),
                timeline.between(lastFailure, history.length()).runs(),
                id(timeline.start() + 1),
                id(lastFailure),
                0.99,
                0,
                change,
                Failure.UNKNOWN,
                events,
                timeline,
                Triage.NONE,
                new Causes(
                        new Grouping(
                                List.of(new Grouping.Symptom(
                                        "3f9a1c00", name, List.of(), 1, id(lastFailure), List.of(), "key")),
                                Optional.empty()),
                        new Blame(Blame.Step.BEGAN, id(1), id(1), true, false, List.of(), List.of(), List.of()),
                        false,
                        Optional.empty()),
                FixEvidence.NONE,
                Map.of(),
                Costs.NONE,
                List.of(),
                List.of());
    }
}
