package io.fixdetect.cli.common;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads how long something may run. */
public final class TimeSpans {
    private static final Pattern SPAN = Pattern.compile("(\\d{1,6})([smh]?)");

    private TimeSpans() {}

    public static Duration parse(String text) {
        Matcher span = SPAN.matcher(text);
        if (!span.matches() || Integer.parseInt(span.group(1)) == 0) {
            throw new UsageException("'" + text + "' is no time; use 90s, 10m or 2h");
        }
        Duration unit =
                switch (span.group(2)) {
                    case "h" -> Duration.ofHours(1);
                    case "m" -> Duration.ofMinutes(1);
                    default -> Duration.ofSeconds(1);
                };
        return unit.multipliedBy(Integer.parseInt(span.group(1)));
    }
}
