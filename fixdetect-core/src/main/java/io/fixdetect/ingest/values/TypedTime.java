package io.fixdetect.ingest.values;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time as someone types it in an option: 12h, 14d or 2w from now, a day in UTC, or an ISO time with its offset. */
public final class TypedTime {
    private static final Pattern SPAN = Pattern.compile("(\\d{1,5}) ?([hdw])", Pattern.CASE_INSENSITIVE);

    private TypedTime() {}

    public static Optional<Instant> after(Instant now, String text) {
        return read(text.strip(), now, 1);
    }

    public static Optional<Instant> before(Instant now, String text) {
        return read(text.strip(), now, -1);
    }

    private static Optional<Instant> read(String text, Instant now, long direction) {
        Matcher span = SPAN.matcher(text);
        if (span.matches()) {
            Duration unit =
                    switch (span.group(2).toLowerCase(Locale.ROOT)) {
                        case "h" -> Duration.ofHours(1);
                        case "d" -> Duration.ofDays(1);
                        default -> Duration.ofDays(7);
                    };
            return Optional.of(now.truncatedTo(ChronoUnit.SECONDS)
                    .plus(unit.multipliedBy(direction * Integer.parseInt(span.group(1)))));
        }
        try {
            return Optional.of(
                    text.contains("T")
                            ? OffsetDateTime.parse(text).toInstant()
                            : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant());
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
