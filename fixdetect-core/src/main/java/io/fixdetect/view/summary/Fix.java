package io.fixdetect.view.summary;

import io.fixdetect.model.BuildList;
import io.fixdetect.model.BuildTime;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import io.fixdetect.model.Timeline;
import java.time.Duration;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * A fix that was confirmed.
 *
 * @param took from the failure that opened the issue or brought it back, to the build that likeliest has the fix
 */
public record Fix(Issue issue, String confirmedIn, Optional<Duration> took) {
    /** Of each issue, the latest that was confirmed in the period. Those that stand come first, and then the newest. */
    public static List<Fix> in(Period period, List<Issue> issues) {
        return issues.stream()
                .flatMap(issue -> latest(issue, period).stream())
                .sorted(Comparator.comparing(Fix::cameBack).thenComparing(Fix::confirmed, BuildTime.NEWEST_FIRST))
                .toList();
    }

    private static Optional<Fix> latest(Issue issue, Period period) {
        Timeline timeline = issue.timeline();
        BuildList builds = timeline.buildList();
        List<Event> events = OwnEvents.of(issue);
        Fix latest = null;
        int earlierFix = -1;
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            int confirmed = builds.indexOf(event.build());
            if (event.state() == State.FIXED && period.contains(builds.at(confirmed))) {
                int after = earlierFix;
                IntSummaryStatistics failures = timeline.failedBuilds()
                        .filter(build -> build > after && build < confirmed)
                        .summaryStatistics();
                Optional<ChangePoint> standing = i == events.size() - 1 ? issue.change() : Optional.empty();
                latest = new Fix(
                        issue,
                        event.build(),
                        failures.getCount() == 0
                                ? Optional.empty()
                                : between(
                                        builds.at(failures.getMin()),
                                        builds.at(standing.map(fix -> builds.indexOf(fix.likeliestBuild()))
                                                .orElse(failures.getMax() + 1))));
            }
            earlierFix = event.state() == State.FIXED ? confirmed : earlierFix;
        }
        return Optional.ofNullable(latest);
    }

    private static Optional<Duration> between(BuildTime first, BuildTime last) {
        return first.time()
                .flatMap(from -> last.time().map(to -> to.isBefore(from) ? Duration.ZERO : Duration.between(from, to)));
    }

    public BuildTime confirmed() {
        return issue.timeOf(confirmedIn);
    }

    /** Whether the issue has not failed since. */
    public boolean stands() {
        return !cameBack() && OwnEvents.latestStop(issue).map(Event::build).equals(Optional.of(confirmedIn));
    }

    public boolean cameBack() {
        return issue.state() != State.FIXED;
    }
}
