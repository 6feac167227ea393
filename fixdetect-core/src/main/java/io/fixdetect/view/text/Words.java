package io.fixdetect.view.text;

import io.fixdetect.model.Finding;
import io.fixdetect.model.Rate;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Triage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Numbers and names as people read them, the same in every locale. */
public final class Words {
    private static final int SHORT_ID = 10;
    private static final DateTimeFormatter MINUTE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Words() {}

    /** "1 run", "1,200 runs". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** A rate. Only none and all are shown as 0% and 100%. */
    public static String percent(double share) {
        if (share > 0 && share < 0.001) {
            return "under 0.1%";
        }
        boolean extreme = share < 0.0095 || share > 0.99;
        return percent(share, extreme ? 1 : 0, share > 0.99 ? RoundingMode.DOWN : RoundingMode.HALF_UP);
    }

    /** A probability, rounded down so that it never looks as if it had reached a threshold, or certainty. */
    public static String confidence(double probability) {
        return percent(Math.min(probability, 0.9999), probability > 0.99 ? 2 : 0, RoundingMode.DOWN);
    }

    /** That a change is to blame. The evidence never supports decimals. */
    public static String blame(double probability) {
        return confidence(Math.min(probability, 0.99));
    }

    /** A share that someone has stated, with all its digits: "99.95%". */
    public static String share(double share) {
        return percent(share, 6, RoundingMode.HALF_UP);
    }

    private static String percent(double share, int decimals, RoundingMode rounding) {
        BigDecimal rounded = BigDecimal.valueOf(share).movePointRight(2).setScale(decimals, rounding);
        return rounded.stripTrailingZeros().toPlainString() + "%";
    }

    /** To three significant digits, and at most three decimals. */
    public static String decimal(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).setScale(3, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }

    public static double rounded(double value, int significantDigits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(significantDigits))
                .doubleValue();
    }

    /** An exposure: whole from 100 on, and else to three significant digits. */
    public static String amount(double value) {
        return value >= 100
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(rounded(value, 3)).stripTrailingZeros().toPlainString();
    }

    /** "12 crashes in 50,000 (1 in 4,170)". */
    public static String crashes(Rate rate) {
        String all =
                number(rate.count()) + (rate.count() == 1 ? " crash in " : " crashes in ") + amount(rate.exposure());
        return rate.count() < 2 ? all : all + " (1 in " + amount(rounded(1 / rate.value(), 3)) + ")";
    }

    /** A commit's id as Git shortens it. */
    public static String commit(String id) {
        return id.matches("\\p{XDigit}{40,}") ? id.substring(0, SHORT_ID) : id;
    }

    public static String minute(Instant time) {
        return MINUTE.format(time);
    }

    /** A phrase as a sentence. One that starts with a name, such as a test's, keeps its case. */
    public static String sentence(String phrase) {
        boolean startsWithWord = phrase.matches("(?s)[a-z]++ .*");
        return (startsWithWord ? Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) : phrase) + ".";
    }

    /** "#212" for a number, and any other id as it is. */
    public static String build(String id) {
        return id.chars().allMatch(Character::isDigit) ? "#" + id : id;
    }

    public static String builds(String first, String last) {
        return first.equals(last) ? build(first) : build(first) + " to " + build(last);
    }

    /** "a.BTest#c [linux]". */
    public static String test(TestId test, String variant) {
        return test + (variant.isEmpty() ? "" : " [" + variant + "]");
    }

    /** "a, b, c and others". */
    public static String some(List<String> names, int most) {
        return String.join(", ", names.subList(0, Math.min(most, names.size())))
                + (names.size() > most ? " and others" : "");
    }

    /** "Not run". */
    public static String state(State state) {
        return state.name().charAt(0)
                + state.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** What a failure is, in a build of the main branch or of a side branch. */
    public static String verdict(Finding.Verdict verdict, boolean main) {
        return switch (verdict) {
            case NEW -> main ? "new" : "new in this branch";
            case BROKEN -> "broken";
            case REOPENED -> main ? "reopened" : "back after its fix on main";
            case KNOWN_FLAKY -> "known flaky";
            case ALREADY_BROKEN -> main ? "already broken" : "already broken on main";
            case NEW_FLAKE -> "new flake";
            case MUTED -> "muted";
        };
    }

    public static String claim(Triage.ClaimStatus status) {
        return switch (status) {
            case WAITING -> "fix claimed, not run yet";
            case VERIFYING -> "fix claimed, being verified";
            case CONFIRMED -> "claimed fix confirmed";
            case REFUTED -> "claimed fix refuted";
        };
    }

    /** A state beside the build in which it began. A fix came earlier than the build that confirms it. */
    public static String event(State state) {
        return state == State.FIXED ? "Confirmed fixed" : state(state);
    }
}
