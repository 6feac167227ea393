package io.fixdetect.view.summary;

import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** An issue's runs in the main builds from one index up to another. Sentences and charts all count with these, so they agree. */
public record Stretch(Timeline timeline, int from, int to) {
    /** From the first of its runs to the last. */
    public static Stretch all(Timeline timeline) {
        return since(timeline, 0);
    }

    public static Stretch since(Timeline timeline, int build) {
        return trimmed(timeline, build, timeline.builds().size());
    }

    private static Stretch trimmed(Timeline timeline, int from, int to) {
        int start = Math.min(to, Math.max(from, timeline.start()));
        int end = to;
        while (start < end && !timeline.exposed(start)) {
            start++;
        }
        while (end > start && !timeline.exposed(end - 1)) {
            end--;
        }
        return new Stretch(timeline, start, end);
    }

    /** The runs before and after its latest change of rate. Without one, all since it opened or came back. */
    public static List<Stretch> ofRates(Issue issue) {
        Timeline timeline = issue.timeline();
        if (issue.change().isEmpty()) {
            return List.of(since(timeline, cameBackIn(issue).orElse(0)));
        }
        ChangePoint change = issue.change().get();
        int step = Math.max(timeline.start(), timeline.buildList().indexOf(change.likeliestBuild()));
        // The earlier rate holds only back to the step before this one, which its count of runs locates.
        int from = step;
        for (int runs = 0; from > timeline.start() && runs < change.before().runs(); from--) {
            runs += timeline.exposed(from - 1) ? 1 : 0;
        }
        return Stream.of(trimmed(timeline, from, step), since(timeline, step))
                .filter(part -> part.from < part.to)
                .toList();
    }

    /** The index of its first failure after the latest fix that was confirmed. */
    public static OptionalInt cameBackIn(Issue issue) {
        Timeline timeline = issue.timeline();
        return OwnEvents.latestStop(issue).stream()
                .mapToInt(event -> timeline.buildList().indexOf(event.build()))
                .flatMap(fix -> timeline.failedBuilds().filter(build -> build > fix))
                .findFirst();
    }

    public Tally tally() {
        return timeline.between(from, to);
    }

    public String firstBuild() {
        return timeline.builds().get(from);
    }

    public String lastBuild() {
        return timeline.builds().get(to - 1);
    }
}
