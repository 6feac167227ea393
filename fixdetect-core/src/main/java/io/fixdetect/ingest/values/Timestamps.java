package io.fixdetect.ingest.values;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads points in time as programs and spreadsheets write them. */
public final class Timestamps {
    public static final String FORMS = "Unix seconds or milliseconds, or ISO 8601 such as 2024-05-01T12:00:00Z";

    private static final int LONGEST = 80;

    // Shorter and longer numbers are more likely spreadsheet days or dates without dashes.
    private static final Pattern SECONDS = Pattern.compile("(\\d{9,10})(?:[.,](\\d{1,9}))?");
    private static final Pattern MILLISECONDS = Pattern.compile("\\d{13}");
    private static final Pattern CLOCK = Pattern.compile(
            "(?:(?<=\\d)T|,?\\h+(?:at |@ )?)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
                    + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?(?:\\h?(?<half>[ap])\\.?m\\b\\.?)?"
                    + "(?:\\h?(?<zone>Z|[A-Z]{2,4}T|UTC))?(?<year>\\h\\d{4})?"
                    + "(?:\\h?(?<offset>[-+]\\d\\d?(?::?\\d\\d)?)(?: UTC)?)?(?<lastYear>\\h\\d{4})?$",
            Pattern.CASE_INSENSITIVE);

    /** A time, and how much of its date the text gave. */
    public record Moment(Instant start, Dates.Extent extent) {}

    private Timestamps() {}

    /** Empty unless the text names a whole date, and only one. A time without an offset is UTC. */
    public static Optional<Instant> parse(String text) {
        List<Instant> meanings = Arrays.stream(Dates.Order.values())
                .filter(order -> order != Dates.Order.YEAR_FIRST)
                .flatMap(order -> parse(text, order).stream())
                .distinct()
                .toList();
        return meanings.size() == 1 ? Optional.of(meanings.get(0)) : Optional.empty();
    }

    /** Empty unless the text names a whole date. */
    public static Optional<Instant> parse(String text, Dates.Order order) {
        return read(text, order)
                .filter(moment -> moment.extent == Dates.Extent.DAY)
                .map(Moment::start);
    }

    public static Optional<Moment> read(String text, Dates.Order order) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        Matcher seconds = SECONDS.matcher(text);
        if (seconds.matches()) {
            return Optional.of(new Moment(
                    Instant.ofEpochSecond(Long.parseLong(seconds.group(1)), nanos(seconds.group(2))),
                    Dates.Extent.DAY));
        }
        if (MILLISECONDS.matcher(text).matches()) {
            return Optional.of(new Moment(Instant.ofEpochMilli(Long.parseLong(text)), Dates.Extent.DAY));
        }
        try {
            Matcher clock = CLOCK.matcher(text);
            if (!clock.find()) {
                return Dates.read(text, order)
                        .map(day -> new Moment(day.first().atStartOfDay().toInstant(ZoneOffset.UTC), day.extent()));
            }
            // Git and Unix write the year after the time.
            String date = text.substring(0, clock.start())
                    + Objects.toString(clock.group("year"), "")
                    + Objects.toString(clock.group("lastYear"), "");
            return Dates.read(date, order).map(day -> new Moment(at(day.first(), clock), day.extent()));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    private static Instant at(LocalDate day, Matcher clock) {
        int hour = Integer.parseInt(clock.group("hour"));
        String half = clock.group("half");
        LocalTime time = LocalTime.of(
                half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
                Integer.parseInt(clock.group("minute")),
                Integer.parseInt(Objects.toString(clock.group("second"), "0")),
                nanos(clock.group("fraction")));
        return day.atTime(time).atZone(zone(clock)).toInstant();
    }

    private static ZoneId zone(Matcher clock) {
        String offset = clock.group("offset");
        if (offset != null) {
            return ZoneOffset.of(offset.replaceFirst("^(.)(\\d:)", "$10$2"));
        }
        String name = Objects.toString(clock.group("zone"), "Z").toUpperCase(Locale.ROOT);
        return name.equals("Z")
                ? ZoneOffset.UTC
                : DateTimeFormatter.ofPattern("z", Locale.US).parse(name, ZoneId::from);
    }

    private static int nanos(@Nullable String fraction) {
        return Integer.parseInt((Objects.toString(fraction, "") + "000000000").substring(0, 9));
    }
}
