package io.fixdetect.view.summary;

import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which issues are listed, and in which order.
 *
 * @param states empty for any
 * @param owner empty for anyone, or {@link #NO_OWNER}
 * @param words each must occur in the issue's {@link #searchText}
 * @param all whether old issues are wanted. They also are once anything else is asked for but an owner
 */
public record IssueFilter(Set<State> states, String owner, String words, boolean all, IssueOrder order) {
    public static final String NO_OWNER = "none";
    public static final IssueFilter DEFAULT = new IssueFilter(Set.of(), "", "", false, IssueOrder.COST);

    private static final Pattern TICKET_NUMBER = Pattern.compile("/(\\d++)/?$");

    public boolean hidesOld() {
        return !all && states.isEmpty() && words.isBlank();
    }

    public boolean matches(Issue issue) {
        return (states.isEmpty() || states.contains(issue.state()))
                && (owner.isEmpty() || ownersOf(issue).contains(plain(owner)))
                && (words.isBlank()
                        || Stream.of(words.toLowerCase(Locale.ROOT)
                                        .replace("::", ".")
                                        .split("\\s+"))
                                .allMatch(searchText(issue).toLowerCase(Locale.ROOT)::contains));
    }

    /** As they are compared. */
    public static List<String> ownersOf(Issue issue) {
        return issue.owners().isEmpty()
                ? List.of(NO_OWNER)
                : issue.owners().stream().map(IssueFilter::plain).toList();
    }

    /** An assignee is often typed without the sign that CODEOWNERS puts before the same name. */
    public static String plain(String owner) {
        return owner.strip().toLowerCase(Locale.ROOT).replaceFirst("^@", "");
    }

    /** It has each test also as a trace spells it, and a ticket also as #12. */
    public static String searchText(Issue issue) {
        Triage triage = issue.triage();
        return Stream.of(
                        Stream.of(issue.title(), issue.id()),
                        triage.formerIds().stream(),
                        issue.causes().grouping().symptoms().stream()
                                .skip(1)
                                .map(symptom -> symptom.id() + " " + symptom.title()),
                        issue.owners().stream(),
                        triage.ticket().stream()
                                .map(url -> url
                                        + TICKET_NUMBER
                                                .matcher(url)
                                                .results()
                                                .map(number -> " #" + number.group(1))
                                                .collect(Collectors.joining())),
                        triage.mutedUntil().stream().map(until -> "muted"),
                        issue.variants().stream(),
                        issue.tests().stream().flatMap(test -> Stream.of(test.value(), dotted(test.value()))))
                .flatMap(texts -> texts)
                .distinct()
                .collect(Collectors.joining(" "));
    }

    static String dotted(String test) {
        return test.replace("::", ".").replace('#', '.').replace('$', '.');
    }
}
