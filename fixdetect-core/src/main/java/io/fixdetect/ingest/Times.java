package io.fixdetect.ingest;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads points in time, in the forms that have only one meaning. */
final class Times {
    static final String FORMS = "Unix seconds or milliseconds, or ISO 8601 such as 2024-05-01T12:00:00Z";

    // Shorter and longer numbers are more likely spreadsheet days or dates without dashes.
    private static final Pattern SECONDS = Pattern.compile("(\\d{9,10})(?:[.,](\\d{1,9}))?");
    private static final Pattern MILLISECONDS = Pattern.compile("\\d{13}");
    private static final Pattern ISO = Pattern.compile(
            "(?<date>\\d{4}[-/]\\d\\d[-/]\\d\\d)(?:[T ](?<time>\\d\\d:\\d\\d(?::\\d\\d(?:[.,]\\d{1,9})?)?)"
                    + " ?(?:Z|UTC|GMT|(?<offset>[-+]\\d\\d(?::?\\d\\d)?))?)?",
            Pattern.CASE_INSENSITIVE);

    private Times() {}

    /** A time without an offset is UTC. */
    static Optional<Instant> parse(String text) {
        Matcher seconds = SECONDS.matcher(text);
        if (seconds.matches()) {
            String nanos = (Objects.toString(seconds.group(2), "") + "000000000").substring(0, 9);
            return Optional.of(Instant.ofEpochSecond(Long.parseLong(seconds.group(1)), Long.parseLong(nanos)));
        }
        if (MILLISECONDS.matcher(text).matches()) {
            return Optional.of(Instant.ofEpochMilli(Long.parseLong(text)));
        }
        Matcher iso = ISO.matcher(text);
        if (!iso.matches()) {
            return Optional.empty();
        }
        try {
            LocalDate date = LocalDate.parse(iso.group("date").replace('/', '-'));
            LocalTime time =
                    LocalTime.parse(Objects.toString(iso.group("time"), "00:00").replace(',', '.'));
            return Optional.of(date.atTime(time).toInstant(ZoneOffset.of(Objects.toString(iso.group("offset"), "Z"))));
        } catch (DateTimeException impossibleDate) {
            return Optional.empty();
        }
    }
}
