package io.fixdetect.view.summary;

import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A test that has failed on the main branch.
 *
 * @param issues all that it has shown, in the order given
 */
public record TestSummary(TestId test, List<Issue> issues) {
    /** In the order in which the issues name them. */
    public static List<TestSummary> allIn(List<Issue> issues) {
        Map<TestId, List<Issue>> byTest = new LinkedHashMap<>();
        issues.forEach(issue -> issue.tests()
                .forEach(test -> byTest.computeIfAbsent(test, unused -> new ArrayList<>())
                        .add(issue)));
        return byTest.entrySet().stream()
                .map(test -> new TestSummary(test.getKey(), test.getValue()))
                .toList();
    }

    /** The test with just that name. Or else all that end in it, or whose class does, with any of the usual separators. */
    public static List<TestSummary> named(String name, List<Issue> issues) {
        List<TestSummary> all = allIn(issues);
        String end = spelt(name);
        List<Predicate<TestId>> ways = List.of(
                test -> test.value().equals(name),
                test -> spelt(test.value()).endsWith(end),
                test -> spelt(test.className()).endsWith(end)
                        || spelt(test.value().split("[(\\[]", 2)[0]).endsWith(end));
        return ways.stream()
                .map(way -> all.stream().filter(one -> way.test(one.test)).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String spelt(String name) {
        return "."
                + IssueFilter.dotted(name.replace(".py::", "."))
                        .replace('/', '.')
                        .toLowerCase(Locale.ROOT);
    }

    /** Its runs from its first failure on, in the job that its first issue is told by. */
    public Optional<Timeline> timeline() {
        List<Timeline> known = issues.stream()
                .flatMap(issue -> issue.timeline().of(test).stream())
                .toList();
        return issues.stream()
                .findFirst()
                .flatMap(issue -> issue.timeline().of(test))
                .map(first -> Timeline.ofAny(known.stream()
                        .filter(other -> other.buildList().equals(first.buildList()))
                        .toList()));
    }
}
