package io.fixdetect.ingest.values;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates, and the weeks, months and quarters that reports are summed up by. */
public final class Dates {
    /** What the numbers of a date such as {@code 01/02/03} stand for. */
    public enum Order {
        DAY_FIRST,
        MONTH_FIRST,
        YEAR_FIRST
    }

    /** What a text names. */
    public enum Extent {
        DAY,
        WEEK_OR_LONGER,
        /** A day or month without its year, for which {@link #ANY_YEAR} stands in. */
        PART_OF_A_YEAR
    }

    record Span(LocalDate first, Extent extent) {}

    /** A leap year, so that it has every day. */
    private static final int ANY_YEAR = 2000;

    private static final String YEAR = "((?:1[6-9]|2[01])\\d\\d)";
    private static final Pattern YEAR_MONTH_DAY =
            Pattern.compile("(\\d{4})(?:[-/.] ?|[年년] ?)(\\d\\d?)(?:[-/.] ?|[月월] ?)(\\d\\d?)[.日일]?");
    /** With points and a short year it could be a version, so that form needs all its zeros. */
    private static final Pattern THREE_NUMBERS = Pattern.compile(
            "(?=\\d+[-/]|.*\\d{4}$|\\d\\d\\.\\d\\d\\.)(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?((?:19|20)?\\d\\d)");

    /** Never 20260330, whose fifth and sixth digits are a month. A spreadsheet drops the leading zero. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("(\\d\\d?)(\\d\\d)(20\\d\\d)");

    private static final Pattern TWO_NUMBERS = Pattern.compile("(\\d\\d?)(?:/|\\.(?=\\d+\\.))(\\d\\d?)\\.?");
    private static final Pattern YEAR_THEN_PART = Pattern.compile(YEAR + "(?:[-/]|[-/ ]?([WQ]))(\\d\\d?)");
    private static final Pattern PART_THEN_YEAR = Pattern.compile("(?:([WQ])|(?=\\d+[-/]))(\\d\\d?)[-/ ]" + YEAR);
    private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}+|\\d{1,4}");
    private static final Pattern LEADING_WORD = Pattern.compile("(\\p{L}+)\\.?,? ");

    /** Loaded only for a file that needs them. */
    private static final class Names {
        static final Map<String, Integer> MONTHS = new HashMap<>(Map.of("sept", 9, "mrz", 3, "mär", 3));
        static final Set<String> FILLERS = new HashSet<>(Set.of("st", "nd", "rd", "th", "of", "de", "er", "г"));

        static {
            for (String language : List.of("en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "pl", "ru")) {
                Locale locale = Locale.forLanguageTag(language);
                for (TextStyle style : List.of(
                        TextStyle.FULL, TextStyle.SHORT, TextStyle.FULL_STANDALONE, TextStyle.SHORT_STANDALONE)) {
                    for (Month month : Month.values()) {
                        MONTHS.putIfAbsent(plain(month.getDisplayName(style, locale)), month.getValue());
                    }
                    for (DayOfWeek day : DayOfWeek.values()) {
                        FILLERS.add(plain(day.getDisplayName(style, locale)));
                    }
                }
            }
        }

        private Names() {}

        static String plain(String name) {
            return name.toLowerCase(Locale.ROOT).replace(".", "");
        }
    }

    private Dates() {}

    /** @throws DateTimeException if the text has the form of a date that does not exist */
    static Optional<Span> read(String text, Order order) {
        Matcher match = YEAR_MONTH_DAY.matcher(text);
        if (match.matches()) {
            return day(number(match, 1), number(match, 2), number(match, 3));
        }
        if (match.usePattern(THREE_NUMBERS).matches()
                || match.usePattern(RUN_TOGETHER).matches()) {
            int first = number(match, 1);
            int second = number(match, 2);
            int third = number(match, 3);
            return switch (order) {
                case DAY_FIRST -> day(third, second, first);
                case MONTH_FIRST -> text.contains(".") ? Optional.empty() : day(third, first, second);
                case YEAR_FIRST -> day(first, second, third);
            };
        }
        if (match.usePattern(TWO_NUMBERS).matches()) {
            return order == Order.DAY_FIRST || text.contains(".")
                    ? withoutYear(number(match, 2), number(match, 1))
                    : withoutYear(number(match, 1), number(match, 2));
        }
        if (match.usePattern(YEAR_THEN_PART).matches()) {
            return part(number(match, 1), Objects.toString(match.group(2), ""), number(match, 3));
        }
        if (match.usePattern(PART_THEN_YEAR).matches()) {
            return part(number(match, 3), Objects.toString(match.group(1), ""), number(match, 2));
        }
        if (text.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        Optional<Span> named = withMonthName(text);
        boolean weekday = named.isEmpty()
                && match.usePattern(LEADING_WORD).lookingAt()
                && Names.FILLERS.contains(Names.plain(match.group(1)));
        return weekday ? read(text.substring(match.end()), order) : named;
    }

    private static Optional<Span> withMonthName(String text) {
        List<Integer> numbers = new ArrayList<>();
        int month = 0;
        for (Matcher token = WORD_OR_NUMBER.matcher(text); token.find(); ) {
            String word = Names.plain(token.group());
            if (word.charAt(0) <= '9') {
                numbers.add(Integer.parseInt(word));
            } else if (Names.MONTHS.containsKey(word)) {
                // The last one counts, since "mar" is also a Tuesday.
                month = Names.MONTHS.get(word);
            } else if (!Names.FILLERS.contains(word)) {
                return Optional.empty();
            }
        }
        if (month == 0 || numbers.size() > 2) {
            return Optional.empty();
        }
        int first = numbers.isEmpty() ? 1 : numbers.get(0);
        if (numbers.size() == 2) {
            return first > 31 ? day(first, month, numbers.get(1)) : day(numbers.get(1), month, first);
        }
        return first > 31 ? part(fullYear(first), "", month) : withoutYear(month, first);
    }

    private static Optional<Span> day(int year, int month, int day) {
        return Optional.of(new Span(LocalDate.of(fullYear(year), month, day), Extent.DAY));
    }

    private static int fullYear(int year) {
        return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
    }

    private static Optional<Span> withoutYear(int month, int day) {
        return Optional.of(new Span(LocalDate.of(ANY_YEAR, month, day), Extent.PART_OF_A_YEAR));
    }

    private static Optional<Span> part(int year, String unit, int number) {
        LocalDate first =
                switch (unit) {
                    // The 4th of January is always in the first week.
                    case "W" -> LocalDate.of(year, 1, 4).with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, number);
                    case "Q" -> LocalDate.of(year, 3 * number - 2, 1);
                    default -> LocalDate.of(year, number, 1);
                };
        return Optional.of(new Span(first, Extent.WEEK_OR_LONGER));
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
