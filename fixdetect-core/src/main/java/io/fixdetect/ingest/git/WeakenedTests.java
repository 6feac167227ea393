package io.fixdetect.ingest.git;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.model.Weakening;
import io.fixdetect.model.Weakening.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tests of a file that a change has only made less able to fail. A longer timeout or an added wait is a fix. */
final class WeakenedTests {
    private static final int MOST_LINES = 12;
    private static final int MOST_PER_FILE = 20;

    /** A test with more statements than this is not searched, since each is compared with the others. */
    private static final int LONGEST_TEST = 400;

    private static final Pattern RETRY_SETTING = Pattern.compile(
            "@(?:Retry\\w*|RepeatedIfExceptionsTest|Flaky\\w*|retry\\w*|[\\w.]*flaky)\\b|\\bretry(?:Analyzer|Times)\\b|new Retry\\w*\\(|\\bthis\\.retries\\(|\\[Retry|^(?:it|test|describe)\\b.*\\bretr(?:y|ies): ?[1-9]");
    private static final Pattern RETRY_CALL = Pattern.compile("(?i)\\b\\w*retr(?:y|ies)\\w*(?:\\.\\w+)?\\(");
    private static final Pattern EXPECTS_FAILURE = Pattern.compile("\\bxfail\\b|expectedFailure|\\.catch\\(");
    private static final Pattern SUPPRESS = Pattern.compile("\\bsuppress\\(");
    private static final Pattern TRY = Pattern.compile("^try\\b");
    private static final Pattern HANDLER =
            Pattern.compile("^(?:catch|except)\\b(?! ?\\(?InterruptedException \\w+\\)$)");
    private static final Pattern RETHROW = Pattern.compile("\\b(?:throw|raise)\\b|\\b(?:done|reject)\\(\\w");
    private static final Pattern LOOP = Pattern.compile("^(?:for|while|do)\\b");
    private static final Pattern LEAVES = Pattern.compile("(?:^|\\) ?)(?:break|return)$");
    private static final Pattern GIVES_UP =
            Pattern.compile("(?:^|\\) ?)return(?: None)?$|\\b(?:skip|skipTest|Skip|assume\\w+)\\(");
    private static final Pattern CONDITION = Pattern.compile("^if\\b");
    private static final Pattern PAUSE = Pattern.compile("(?i)sleep|setTimeout|\\bdelay\\(");
    private static final Pattern CLOCK =
            Pattern.compile("(?i)deadline|monotonic|currentTimeMillis|nanoTime|\\.now\\(|time\\.time\\(");
    private static final Pattern WAIT =
            Pattern.compile("\\b(?:await\\(|until\\w*|wait\\w*|eventually|poll\\w*|find(?:All)?By)");
    private static final Pattern DOES_NOTHING = Pattern.compile(
            "^(?:try|catch|except|finally|else|if|pass|return|import|from)\\b|^@|(?i:\\b(?:print\\w*|log(?:ger|ging)?|console|warn(?:ings)?)[.(])|(?i:true\\)?$|true\\)\\.)");

    private final List<Statement> after;
    private final List<Statement> removed;
    private final List<Statement> added;

    private WeakenedTests(List<Statement> before, List<Statement> after) {
        this.after = after;
        removed = without(before, after);
        added = without(after, before);
    }

    /** A test that is gone is none of them: its issues no longer run. */
    static List<Weakening> in(String commit, String path, String oldSource, String newSource) {
        Map<String, List<Statement>> before = byScope(StatementScanner.of(path, oldSource));
        List<Weakening> found = new ArrayList<>();
        byScope(StatementScanner.of(path, newSource)).forEach((scope, after) -> {
            List<Statement> old = before.getOrDefault(scope, List.of());
            if ((scope.isEmpty() || !old.isEmpty())
                    && Math.max(old.size(), after.size()) <= LONGEST_TEST
                    && found.size() < MOST_PER_FILE) {
                WeakenedTests change = new WeakenedTests(old, after);
                WeakenedTests reverse = new WeakenedTests(after, old);
                change.kindIn(scope)
                        .map(kind -> new Weakening(kind, commit, path, scope, change.lines()))
                        .or(() -> reverse.kindIn(scope)
                                .map(kind -> new Weakening(Kind.STRENGTHENS, commit, path, scope, reverse.lines())))
                        .ifPresent(found::add);
            }
        });
        return found;
    }

    private static Map<String, List<Statement>> byScope(List<Statement> statements) {
        return statements.stream()
                .collect(groupingBy(statement -> statement.scope, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Statement> without(List<Statement> all, List<Statement> others) {
        Map<String, Integer> left = new HashMap<>();
        others.forEach(other -> left.merge(other.text, 1, Integer::sum));
        return all.stream()
                .filter(statement -> left.merge(statement.text, -1, Integer::sum) < 0)
                .toList();
    }

    private List<String> lines() {
        return Stream.concat(
                        removed.stream().limit(MOST_LINES / 2).map(statement -> "- " + statement.text),
                        added.stream().map(statement -> "+ " + statement.text))
                .limit(MOST_LINES)
                .toList();
    }

    private Optional<Kind> kindIn(String scope) {
        return scope.isEmpty() ? Optional.of(Kind.ADDS_RETRY).filter(unused -> gains(RETRY_SETTING)) : kindInTest();
    }

    private Optional<Kind> kindInTest() {
        if (gains(RETRY_SETTING) || added.stream().anyMatch(this::retries)) {
            return Optional.of(Kind.ADDS_RETRY);
        }
        if (added.stream().anyMatch(this::polls)) {
            return Optional.empty();
        }
        if (gains(EXPECTS_FAILURE) || added.stream().anyMatch(this::swallows)) {
            return Optional.of(Kind.SWALLOWS_EXCEPTION);
        }
        if (added.stream().anyMatch(this::passesOverCheck)) {
            return Optional.of(Kind.REMOVES_CHECK);
        }
        List<Statement> oldChecks = removed.stream().filter(Checks::isCheck).toList();
        List<Statement> newChecks = added.stream().filter(Checks::isCheck).toList();
        if (oldChecks.isEmpty() || added.stream().anyMatch(this::mayFix)) {
            return Optional.empty();
        }
        return newChecks.isEmpty()
                ? Optional.of(Kind.REMOVES_CHECK)
                : Optional.of(Kind.LOOSENS_CHECK).filter(unused -> Checks.loosen(oldChecks, newChecks));
    }

    private boolean gains(Pattern pattern) {
        return Checks.count(pattern, added) > Checks.count(pattern, removed);
    }

    private boolean retries(Statement block) {
        if (block.has(RETRY_CALL) && !block.declaresScope) {
            return holds(block, this::isOld)
                    || removed.stream().anyMatch(old -> !old.has(RETRY_CALL) && block.text.contains(old.text));
        }
        return isLoopOverOldCode(block)
                && !polls(block)
                && holds(block, inner -> inner.has(HANDLER) || inner.has(LEAVES));
    }

    /** A loop that pauses waits for something, unless it counts attempts and catches what goes wrong. */
    private boolean polls(Statement block) {
        return isLoopOverOldCode(block)
                && holds(block, inner -> inner.has(PAUSE))
                && (!holds(block, inner -> inner.has(HANDLER))
                        || added.stream().anyMatch(statement -> statement.has(CLOCK)));
    }

    private boolean isLoopOverOldCode(Statement block) {
        return block.has(LOOP) && removed.stream().noneMatch(old -> old.has(LOOP)) && holds(block, this::isOld);
    }

    private boolean swallows(Statement block) {
        if (!block.has(HANDLER)) {
            return block.has(SUPPRESS) && holds(block, this::isOld);
        }
        return !holds(block, inner -> inner.has(RETHROW) || Checks.isCheck(inner))
                && after.subList(0, after.indexOf(block)).stream()
                        .filter(earlier -> earlier.parent == block.parent && earlier.has(TRY))
                        .reduce((earlier, later) -> later)
                        .filter(tried -> holds(tried, this::isOld))
                        .isPresent();
    }

    private boolean passesOverCheck(Statement statement) {
        Predicate<Statement> oldCheck = check -> Checks.isCheck(check) && isOld(check);
        if (statement.has(GIVES_UP)) {
            return !isInCallback(statement)
                    && (after.subList(after.indexOf(statement), after.size()).stream()
                                    .anyMatch(oldCheck)
                            || removed.stream()
                                    .anyMatch(old ->
                                            old.text.replace("assert", "assume").equals(statement.text)));
        }
        return statement.has(CONDITION)
                && removed.stream().noneMatch(old -> old.has(CONDITION))
                && (holds(statement, oldCheck)
                        || removed.stream().anyMatch(old -> Checks.isCheck(old) && statement.text.endsWith(old.text)));
    }

    /** A return there ends only the callback. */
    private static boolean isInCallback(Statement statement) {
        for (Statement outer = statement.parent; outer != null && !outer.declaresScope; outer = outer.parent) {
            if (outer.code.matches(".*(?:=>|->)|.*\\b(?:def|function)\\b.*")) {
                return true;
            }
        }
        return false;
    }

    /** Whether an added statement does something, so that the change is more than what it does to the checks. */
    private boolean mayFix(Statement statement) {
        return statement.has(WAIT)
                || !(Checks.isCheck(statement)
                        || statement.declaresScope
                        || statement.has(DOES_NOTHING)
                        || statement.has(PAUSE)
                        || isOld(statement));
    }

    private boolean holds(Statement block, Predicate<Statement> wanted) {
        return after.stream().anyMatch(inner -> inner.isWithin(block) && wanted.test(inner));
    }

    /** Also one that has only lost its declaration, or the assertion around it. */
    private boolean isOld(Statement statement) {
        return !added.contains(statement) || removed.stream().anyMatch(old -> old.text.contains(statement.text));
    }
}
