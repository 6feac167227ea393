package io.fixdetect.view.text;

import io.fixdetect.model.BuildTime;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** Dates and periods as people read them. Days are those of UTC. */
public final class PeriodText {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ISO_LOCAL_DATE.withZone(ZoneOffset.UTC);

    private PeriodText() {}

    public static String day(Instant time) {
        return DAY.format(time);
    }

    /** Empty for a build without a time. */
    public static String dayOf(BuildTime build) {
        return build.time().map(PeriodText::day).orElse("");
    }

    /** "the 30 days up to 2022-11-14", or "the last 100 builds". */
    public static String of(Period period) {
        return period instanceof Period.Dates
                ? "the " + length(period) + " " + end(period)
                : "the last " + length(period).replaceFirst("^1 ", "");
    }

    /** "up to 2022-11-14", with the time unless it ends with that day. Nothing for a number of builds. */
    public static String end(Period period) {
        if (!(period instanceof Period.Dates dates)) {
            return "";
        }
        Instant last = dates.to().minusSeconds(1);
        return "up to " + (day(last).equals(day(dates.to())) ? Words.minute(last) : day(last));
    }

    /** "30 days", or "100 builds". */
    public static String length(Period period) {
        return period instanceof Period.Dates dates
                ? span(dates.length())
                : Words.count(((Period.Builds) period).count(), "build");
    }

    /** "45 seconds", "12 minutes", "3 hours", "30 days". */
    public static String span(Duration time) {
        double seconds = time.toMillis() / 1000.0;
        if (seconds < 90) {
            return seconds > 0 && seconds < 1 ? "under a second" : Words.count(Math.round(seconds), "second");
        } else if (seconds < 90 * 60) {
            return Words.count(Math.round(seconds / 60), "minute");
        }
        return time.toHours() < 48
                ? Words.count(Math.round(seconds / 3600), "hour")
                : Words.count(Math.round(seconds / 86_400), "day");
    }

    /** "#212 on 2022-11-14", or "#212" without a time. */
    public static String build(Issue issue, String build) {
        return Words.build(build)
                + issue.timeOf(build).time().map(time -> " on " + day(time)).orElse("");
    }
}
