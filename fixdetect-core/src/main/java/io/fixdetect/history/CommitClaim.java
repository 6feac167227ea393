package io.fixdetect.history;

import io.fixdetect.model.Commit;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.TestMethods;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a commit's message says that it fixes.
 *
 * @param issues the ids, or their starts, in its {@code Fixes-Flake} trailers
 * @param words all of the message that may name a ticket
 * @param names the words that may name a test, if the message speaks of flakiness; a class that is given with a method also stands with a hash sign
 */
public record CommitClaim(Set<String> issues, Set<String> words, Set<String> names) {
    private static final Pattern TRAILER = Pattern.compile("(?im)^\\s*Fixes-Flake:(.*)");
    private static final Pattern ID = Pattern.compile("\\b[0-9a-f]{6,}\\b");
    private static final Pattern FLAKY = Pattern.compile(
            "(?i)\\b(?:(?:de|un)-?)?flak(?:y|ey|es?|iness|ing)\\b|\\bintermittent|\\bunstable\\b|\\bstabili[sz]e|\\bsporadic");

    /** Such a commit is about the flake, and does not fix it. */
    private static final Pattern NO_FIX = Pattern.compile(
            "(?i)^(?:\\S+[.:\\]] +){0,2}(?:temporarily )?(?:revert|disable|ignore|skip|quarantine|mute|mark|tag|debug|investigate|reproduce|document|track|re-?run|retrigger|log|add (?:more )?(?:log|debug))");

    private static final Pattern DENIAL = Pattern.compile(
            "(?i)(?:\\bnot|n't|\\bno) (?:\\w+ )?(?:fix|address|solve)|\\bstill (?:fail|flak)|\\bunrelated\\b|\\bre-?ran\\b");

    /** A class with a method, as in PoolTest#drains. */
    private static final Pattern METHOD =
            Pattern.compile("(\\w+)(?:#|::|\\.(?!(?:java|kt|py|[jt]sx?|test|spec)\\b))(?=\\p{Ll})");

    private static final Pattern WORD = Pattern.compile("https?://[\\w./~%?=&-]*\\w|#\\d+|\\w+-\\d+\\b|\\w+");

    /** A plain word, such as a test called {@code drains}, is no name by itself. */
    private static final Pattern IDENTIFIER = Pattern.compile("_|\\p{Ll}\\p{Lu}");

    public static CommitClaim of(Commit commit) {
        String message = commit.subject() + '\n' + commit.body();
        Set<String> issues = commit.subject().startsWith("Revert")
                ? Set.of()
                : TRAILER.matcher(message)
                        .results()
                        .flatMap(trailer -> ID.matcher(trailer.group(1).toLowerCase(Locale.ROOT))
                                .results())
                        .map(MatchResult::group)
                        .collect(Collectors.toSet());
        boolean onlyDocuments = !commit.files().isEmpty()
                && commit.files().stream()
                        .allMatch(file -> ChangedPath.of(file.path()).isDocument());
        Set<String> words = onlyDocuments || NO_FIX.matcher(commit.subject()).find() ? Set.of() : wordsOf(message);
        // A squashed commit lists many others, so the name must stand in the same line or paragraph.
        Set<String> names = words.isEmpty()
                ? Set.of()
                : Stream.concat(
                                Stream.of(commit.subject()),
                                Arrays.stream(commit.body().split("\\R\\s*(?:\\R|[*-] )", -1)))
                        .filter(FLAKY.asPredicate().and(DENIAL.asPredicate().negate()))
                        .flatMap(paragraph -> Stream.concat(
                                wordsOf(paragraph).stream(),
                                METHOD.matcher(paragraph).results().map(owner -> owner.group(1) + '#')))
                        .collect(Collectors.toSet());
        return new CommitClaim(issues, words, names);
    }

    private static Set<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** By its address, by a key such as SHOP-12 at the end of that, or by such a number after a hash sign. */
    public boolean namesTicket(String address) {
        String trimmed = address.replaceFirst("/$", "");
        String key = trimmed.substring(trimmed.lastIndexOf('/') + 1);
        return words.contains(trimmed)
                || words.contains('#' + key)
                || (key.matches("\\w+-\\d+") && words.contains(key));
    }

    /** A class stands for all its tests, unless the message names a method that looks like a test. */
    public boolean namesTest(TestId test) {
        List<String> own = namesOf(test);
        boolean inClass = names.contains(own.get(0));
        if (names.contains(own.get(1))) {
            return inClass || IDENTIFIER.matcher(own.get(1)).find();
        }
        return inClass
                && !names.contains(own.get(0) + '#')
                && IDENTIFIER.matcher(own.get(0)).find()
                && names.stream().noneMatch(name -> name.matches("test[_A-Z].*") && !name.equals(own.get(0)));
    }

    /** The last part of its class or file, and its method. */
    public static List<String> namesOf(TestId test) {
        String owner = test.className().replaceFirst("(?:\\.(?:test|spec))?\\.[cm]?[jt]sx?$|\\$.*", "");
        return List.of(
                owner.substring(Math.max(owner.lastIndexOf('.'), owner.lastIndexOf('/')) + 1),
                TestMethods.of(test).name());
    }
}
