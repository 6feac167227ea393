package io.fixdetect.cli.history;

import io.fixdetect.cli.common.UsageException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads when a mute ends. */
final class Expiry {
    private static final Pattern SPAN = Pattern.compile("(\\d{1,5})([hdw])");

    private Expiry() {}

    static Instant parse(String text, Instant now) {
        if (text.equals("now")) {
            return now.truncatedTo(ChronoUnit.SECONDS);
        }
        Instant end = read(text, now);
        if (!end.isAfter(now)) {
            throw new UsageException(text + " is not in the future; to end a mute, use --until now");
        }
        return end;
    }

    private static Instant read(String text, Instant now) {
        Matcher span = SPAN.matcher(text);
        if (span.matches()) {
            Duration unit =
                    switch (span.group(2)) {
                        case "h" -> Duration.ofHours(1);
                        case "d" -> Duration.ofDays(1);
                        default -> Duration.ofDays(7);
                    };
            return now.truncatedTo(ChronoUnit.SECONDS).plus(unit.multipliedBy(Integer.parseInt(span.group(1))));
        }
        try {
            return text.contains("T")
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeException e) {
            throw new UsageException(
                    "'" + text + "' is no expiry; use 12h, 14d, 2w, 2031-05-01 or 2031-05-01T12:00:00Z");
        }
    }
}
