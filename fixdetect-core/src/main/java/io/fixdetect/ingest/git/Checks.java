package io.fixdetect.ingest.git;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows the assertions of the usual test libraries by their words, and which of two allows more. */
final class Checks {
    private static final Pattern CHECK = Pattern.compile(
            "\\b(?:assert\\w*|expect|verify\\w*|should|fail|raises)\\b(?! ?=[^=])|\\b(?:Assert|require)\\.|(?:new|raise) AssertionError|\\bt\\.(?:Error|Fatal)");
    private static final Pattern ALWAYS_HOLDS =
            Pattern.compile("(?i)(?:\\bassert(?:True|That|\\.ok)?|\\bexpect)[ (]true\\b|(?:\\|\\||\\bor) true\\b");

    /** These allow many values. A comparison in any order, or within a tolerance, is not among them. */
    private static final Pattern LOOSE = Pattern.compile(
            "(?i)not_?(?:null|none|empty|equal)|is not None|Defined|Truthy|anything\\(|instance_?of|isinstance|typeof"
                    + "|greater|less|at_?least|at_?most|between|positive|isIn\\b|anyOf|oneOf|toContain\\b|\\bcontains\\(|assertIn\\b| in [\\[({]|[\"'] in |(?:starts|ends)With\\(| [<>]=? |!==?|\\|\\|| or "
                    + "|^assert [\\w.]+$");

    private static final Pattern TOLERANCE =
            Pattern.compile("(?i)\\babs\\b|approx|closeTo|within|offset|delta|tolerance|almost");
    private static final Pattern TIME = Pattern.compile(
            "(?i)time(?!s\\()|elapsed|duration|millis|nanos|second|latency|\\btook\\b|\\bnow\\b|\\bdate|(?:\\b|_)ms\\b|(?-i:[a-z]Ms\\b)|(?-i:At\\b)|_at\\b");
    private static final Pattern ALTERNATIVE = Pattern.compile("\\|\\|| or ");
    private static final Pattern LOWER_BOUND = Pattern.compile("(?i) >=? |greater|at_?least|toBeCloseTo|places");
    private static final Pattern UPPER_BOUND =
            Pattern.compile("(?i) <=? |less|at_?most|approx|within|offset|delta|assertEquals\\(.*, \\d*\\.\\d+\\)$");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d{1,20}(?:\\.\\d{1,20})?(?:[eE]-?\\d{1,2})?");

    private static final Pattern SEEKS_TEXT =
            Pattern.compile("(?i) in |contain|includes?\\(|(?:starts|ends)With|assertIn\\b|match|assertRegex");
    private static final Pattern NEGATED = Pattern.compile("(?i)not|false|!");

    private Checks() {}

    static boolean isCheck(Statement statement) {
        return !statement.declaresScope && statement.has(CHECK) && !statement.has(ALWAYS_HOLDS);
    }

    /** A check of a time is left out: a wider bound on that is a longer timeout. */
    static boolean loosen(List<Statement> removed, List<Statement> added) {
        List<Statement> before =
                removed.stream().filter(check -> !check.has(TIME)).toList();
        long exact = added.stream().filter(check -> !isLoose(check)).count();
        return (exact < added.size()
                        && exact
                                < before.stream()
                                        .filter(check -> !isLoose(check))
                                        .count())
                || (!before.isEmpty() && count(ALTERNATIVE, added) > count(ALTERNATIVE, removed))
                || before.stream()
                        .anyMatch(old -> added.stream().anyMatch(now -> widens(old, now) || seeksLess(old, now)));
    }

    private static boolean isLoose(Statement check) {
        return check.has(LOOSE) && !check.has(TOLERANCE);
    }

    static long count(Pattern pattern, List<Statement> statements) {
        return statements.stream()
                .flatMap(statement -> pattern.matcher(statement.code).results())
                .count();
    }

    /** Whether only the last number differs, and is a bound that now lets more through. */
    private static boolean widens(Statement old, Statement now) {
        List<BigDecimal> before = numbersIn(old);
        List<BigDecimal> after = numbersIn(now);
        int last = before.size() - 1;
        if (last < 0
                || !NUMBER.matcher(old.code)
                        .replaceAll("0")
                        .equals(NUMBER.matcher(now.code).replaceAll("0"))
                || IntStream.range(0, last).anyMatch(i -> before.get(i).compareTo(after.get(i)) != 0)) {
            return false;
        }
        int change = after.get(last).compareTo(before.get(last));
        return now.has(LOWER_BOUND) ? change < 0 : now.has(UPPER_BOUND) && change > 0;
    }

    /** Whether a check still looks for a text within another, but for only a part of what it did. */
    private static boolean seeksLess(Statement old, Statement now) {
        if (!old.code.equals(now.code)
                || !now.has(SEEKS_TEXT)
                || now.has(NEGATED)
                || now.text.length() >= old.text.length()) {
            return false;
        }
        // The code is the same, so all that differs lies within strings.
        int start = Arrays.mismatch(old.text.toCharArray(), now.text.toCharArray());
        return old.text.endsWith(now.text.substring(start));
    }

    private static List<BigDecimal> numbersIn(Statement check) {
        return NUMBER.matcher(check.code)
                .results()
                .map(MatchResult::group)
                .map(BigDecimal::new)
                .toList();
    }
}
