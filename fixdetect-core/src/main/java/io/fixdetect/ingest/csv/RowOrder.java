package io.fixdetect.ingest.csv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.values.Dates;
import io.fixdetect.ingest.values.NaturalOrder;
import io.fixdetect.ingest.values.Timestamps;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts rows oldest first by what one column says: dates, or names that count up, such as {@code Week 3}. Read newest first, a
 * file would show every fix as a regression, and every rise as a drop.
 */
public final class RowOrder<T> {
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern NUMBERS_OF_A_DATE = Pattern.compile("\\D*+\\d\\d?[-/.] ?\\d|\\d{7,8}\\b");
    private static final Pattern AGO = Pattern.compile("(?:an?|(\\d{1,9})) (minute|hour|day|week|month|year)s? ago");
    private static final Map<String, Duration> NAMED_DAYS =
            Map.of("today", Duration.ZERO, "yesterday", Duration.ofDays(1));
    private static final double DAYS_OF_A_YEAR = 365.25;

    /** Names that fall so many times as often as they rise are not oldest first. */
    private static final int MOSTLY = 3;

    /** The cell of a row. */
    public record Label(String text, int line) {}

    /** How often a list steps up and down, and the index of the first step down. */
    public record Trend(int rises, int falls, int firstFall) {
        public static <V> Trend of(List<V> values, Comparator<? super V> order) {
            int rises = 0;
            int falls = 0;
            int firstFall = 0;
            for (int i = 1; i < values.size(); i++) {
                int step = order.compare(values.get(i), values.get(i - 1));
                rises += step > 0 ? 1 : 0;
                falls += step < 0 ? 1 : 0;
                firstFall = step < 0 && falls == 1 ? i : firstFall;
            }
            return new Trend(rises, falls, firstFall);
        }

        public boolean onlyRises() {
            return rises > 0 && falls == 0;
        }

        public boolean onlyFalls() {
            return falls > 0 && rises == 0;
        }
    }

    private record Dated<T>(T row, Instant time) {}

    private final String source;
    private final String column;
    private final Function<T, Label> labels;

    /** The ways in which the dates can be read; none if most rows have no date. */
    private final List<Dates.Order> readings = new ArrayList<>();

    /** Takes the whole column, since one day above 12 anywhere shows which number is the month. */
    public RowOrder(String source, String column, List<T> all, Function<T, Label> labels) {
        this.source = source;
        this.column = column;
        this.labels = labels;
        List<String> texts =
                all.stream().map(this::text).filter(text -> !text.isEmpty()).toList();
        boolean open =
                texts.stream().anyMatch(text -> NUMBERS_OF_A_DATE.matcher(text).lookingAt());
        long mostDated = texts.size() / 2L + 1;
        int fewestYears = Integer.MAX_VALUE;
        for (Dates.Order order : open ? List.of(Dates.Order.values()) : List.of(Dates.Order.DAY_FIRST)) {
            Set<Integer> years = new HashSet<>();
            long dated = 0;
            for (String text : texts) {
                Optional<Timestamps.Moment> moment = Timestamps.read(text, order);
                if (moment.isPresent()) {
                    dated++;
                    years.add(moment.get().start().atOffset(ZoneOffset.UTC).getYear());
                }
            }
            // Of the numbers in 30/03/26, the year is the one that changes least.
            if (dated > mostDated || (dated == mostDated && years.size() < fewestYears)) {
                readings.clear();
                mostDated = dated;
                fewestYears = years.size();
            }
            if (dated == mostDated && years.size() == fewestYears) {
                readings.add(order);
            }
        }
    }

    public boolean hasDates() {
        return !readings.isEmpty();
    }

    public boolean hasDate(T row) {
        return hasDates() && Timestamps.read(text(row), readings.get(0)).isPresent();
    }

    /** Empty unless the row has a whole date with only one meaning. */
    public Optional<Instant> time(T row) {
        List<Optional<Instant>> meanings = readings.stream()
                .map(order -> Timestamps.parse(text(row), order))
                .distinct()
                .toList();
        return meanings.size() == 1 ? meanings.get(0) : Timestamps.parse(text(row));
    }

    /** Sorts some or all of the rows. Those whose labels say nothing of their order stay as they are. */
    public List<T> oldestFirst(List<T> rows) throws InputException {
        if (!rows.isEmpty() && rows.stream().allMatch(row -> age(row).isPresent())) {
            return rows.stream()
                    .sorted(Comparator.comparing((T row) -> age(row).orElseThrow())
                            .reversed())
                    .toList();
        }
        if (readings.isEmpty()) {
            return byName(rows);
        }
        List<T> sorted = byDate(rows, readings.get(0));
        for (Dates.Order other : readings.subList(1, readings.size())) {
            if (!byDate(rows, other).equals(sorted)) {
                T unclear = rows.stream()
                        .filter(row -> Timestamps.parse(text(row)).isEmpty())
                        .findFirst()
                        .orElse(rows.get(0));
                throw error(
                        unclear,
                        "may have the day or the month first, and the order of the rows depends on which;"
                                + " write dates as 2024-05-01");
            }
        }
        return sorted;
    }

    private List<T> byDate(List<T> rows, Dates.Order order) throws InputException {
        List<Dated<T>> dated = new ArrayList<>();
        List<T> undated = new ArrayList<>();
        boolean yearless = false;
        for (T row : rows) {
            Optional<Timestamps.Moment> moment = Timestamps.read(text(row), order);
            if (moment.isEmpty()) {
                undated.add(row);
                continue;
            }
            Instant time = moment.get().start();
            if (moment.get().extent() == Dates.Extent.PART_OF_A_YEAR) {
                yearless = true;
                time = dated.isEmpty() ? time : nearest(time, dated.get(dated.size() - 1).time);
            }
            dated.add(new Dated<>(row, time));
        }
        Trend trend = Trend.of(dated, Comparator.comparing(Dated::time));
        if (trend.falls == 0) {
            return rows;
        }
        if (!undated.isEmpty()) {
            throw error(
                    undated.get(0),
                    "is no date, so the rows cannot be put in order; correct it, or list them oldest first");
        }
        if (yearless && trend.rises > 0) {
            throw error(
                    dated.get(trend.firstFall).row,
                    "has no year, so the rows cannot be put in order; write dates as 2024-05-01");
        }
        // In a file that is newest first, so are the rows of one day.
        if (trend.falls > trend.rises) {
            Collections.reverse(dated);
        }
        return dated.stream()
                .sorted(Comparator.comparing(Dated::time))
                .map(Dated::row)
                .toList();
    }

    /** Labels such as {@code 3 days ago} count backwards. */
    private Optional<Duration> age(T row) {
        String label = text(row).toLowerCase(Locale.ROOT);
        Matcher ago = AGO.matcher(label);
        if (!ago.matches()) {
            return Optional.ofNullable(NAMED_DAYS.get(label));
        }
        ChronoUnit unit = ChronoUnit.valueOf(ago.group(2).toUpperCase(Locale.ROOT) + 'S');
        return Optional.of(unit.getDuration().multipliedBy(ago.group(1) == null ? 1 : Long.parseLong(ago.group(1))));
    }

    /** The same day, in the year that brings it closest to another. */
    private static Instant nearest(Instant time, Instant neighbour) {
        long years = Math.round(Duration.between(time, neighbour).toDays() / DAYS_OF_A_YEAR);
        return time.atOffset(ZoneOffset.UTC).plusYears(years).toInstant();
    }

    /** Numbers may start again, as weeks and hours do. So only a list that was plainly sorted in another way is changed. */
    private List<T> byName(List<T> rows) throws InputException {
        long shapes = rows.stream()
                .map(row -> DIGITS.matcher(text(row)).replaceAll("0"))
                .distinct()
                .limit(2)
                .count();
        Comparator<T> natural = Comparator.comparing(this::text, NaturalOrder::compare);
        Trend trend = Trend.of(rows, natural);
        if (shapes > 1 || trend.falls == 0) {
            return rows;
        }
        if (trend.rises == 0) {
            return reversed(rows);
        }
        if (isSortedAsText(rows.stream().map(this::text).toList())) {
            return rows.stream().sorted(natural).toList();
        }
        if (trend.falls >= MOSTLY * trend.rises) {
            throw error(
                    rows.get(trend.firstFall),
                    "is lower than the one before, as most are but not all; list the rows oldest first");
        }
        return rows;
    }

    /** As in 1, 10, 11, 2, or the reverse. Two names are always in some order, which shows nothing. */
    public static boolean isSortedAsText(List<String> names) {
        Trend trend = Trend.of(names, Comparator.naturalOrder());
        return names.size() > 2 && (trend.onlyRises() || trend.onlyFalls());
    }

    public static <V> List<V> reversed(List<V> values) {
        List<V> reversed = new ArrayList<>(values);
        Collections.reverse(reversed);
        return reversed;
    }

    private String text(T row) {
        return labels.apply(row).text;
    }

    private InputException error(T row, String problem) {
        return new InputException(source, labels.apply(row).line, CsvTable.describe(column, text(row)) + " " + problem);
    }
}
