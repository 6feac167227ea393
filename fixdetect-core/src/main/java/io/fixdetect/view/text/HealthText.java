package io.fixdetect.view.text;

import io.fixdetect.model.Period;
import io.fixdetect.view.summary.Health;
import io.fixdetect.view.summary.JobStatus;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A period's health against that of the one before, in words. */
public record HealthText(Health now, Health before, Optional<Instant> lastBuilt) {
    /** One figure for both periods. */
    public record Row(String label, String now, String before) {}

    public static HealthText of(JobStatus status) {
        return new HealthText(
                status.health(), status.healthBefore(), status.analysis().lastBuilt());
    }

    /** The answer to whether CI is getting better. */
    public String verdict() {
        if (now.builds() == 0 || before.builds() == 0) {
            return now.builds() == 0
                    ? "There are no builds in this period."
                    : "There is no earlier period to compare with.";
        }
        return switch (now.against(before)) {
            case BETTER -> "CI is getting better.";
            case WORSE -> "CI is getting worse.";
            case UNCLEAR -> "CI shows no clear change.";
        };
    }

    public String sentence() {
        if (now.builds() == 0) {
            return "No build ran in " + PeriodText.of(now.period())
                    + lastBuilt
                            .map(time -> "; the latest ran on " + PeriodText.day(time))
                            .orElse("") + ".";
        }
        return redBuilds() + " (" + Words.percent(now.red().rate()) + ")"
                + (before.builds() == 0
                        ? ""
                        : ", against " + Words.percent(before.red().rate()) + " in the "
                                + PeriodText.length(now.period()) + " before")
                + "."
                + (now.redAnyway() == 0
                        ? ""
                        : " " + Words.count(now.redAnyway(), "build") + " failed for other reasons.");
    }

    /** A period of builds counts those of the main branch, but its figures also cover side branches and other jobs. */
    private String redBuilds() {
        String red = Words.number(now.red().failed());
        String all = Words.count(now.builds(), "build");
        if (!(now.period() instanceof Period.Builds main)) {
            return "In " + PeriodText.of(now.period()) + ", flakes turned " + red + " of " + all + " red";
        }
        return main.count() == now.builds()
                ? "Flakes turned " + red + (now.builds() == 1 ? " of " : " of the last ") + all + " red"
                : "During the main branch's last " + PeriodText.length(main) + ", flakes turned " + red + " of all "
                        + all + " red";
    }

    public String summary() {
        return sentence() + (now.builds() == 0 || before.builds() == 0 ? "" : " " + verdict());
    }

    public Row heading() {
        String length = PeriodText.length(now.period());
        return new Row(
                "",
                now.period() instanceof Period.Dates dates ? "Since " + PeriodText.day(dates.from()) : "Last " + length,
                before.builds() == 0 ? "" : length + " before");
    }

    public List<Row> rows() {
        return Stream.of(
                        row(
                                "Builds that flakes turned red",
                                health -> Words.number(health.red().failed()) + " of " + Words.number(health.builds())
                                        + (health.builds() == 0
                                                ? ""
                                                : " ("
                                                        + Words.percent(
                                                                health.red().rate()) + ")")),
                        row("Builds blocked by unknown flakes", health -> Words.number(health.blocked())),
                        row("Builds red for other reasons", health -> Words.number(health.redAnyway())),
                        row("Retries", health -> Words.number(health.cost().retries())),
                        row(
                                "Time on retries (estimated)",
                                health -> health.cost().retryTime().isZero()
                                        ? ""
                                        : PeriodText.span(health.cost().retryTime())),
                        row("Issues opened", health -> Words.number(health.opened())),
                        row("Issues fixed", health -> Words.number(health.fixed())),
                        row("Issues reopened", health -> Words.number(health.reopened())),
                        row(
                                "Median time to a fix (estimated)",
                                health -> health.medianTimeToFix()
                                        .map(PeriodText::span)
                                        .orElse("")))
                .flatMap(Optional::stream)
                .toList();
    }

    /** A figure that neither period has is left out. */
    private Optional<Row> row(String label, Function<Health, String> figure) {
        String latest = figure.apply(now);
        String earlier = before.builds() == 0 ? "" : figure.apply(before);
        return latest.isEmpty() && earlier.isEmpty()
                ? Optional.empty()
                : Optional.of(new Row(
                        label,
                        latest.isEmpty() ? "none" : latest,
                        earlier.isEmpty() && before.builds() > 0 ? "none" : earlier));
    }
}
