package io.fixdetect.view.text;

import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A shell command that runs an issue's test until it fails. The runner is told from the test's name and trace. Only the
 * letters and digits of a name get into the command, so no name can become a command of its own.
 */
final class Reproduction {
    private static final int MOST_RUNS = 100;
    private static final Pattern WORD = Pattern.compile("\\w++");
    private static final Pattern METHOD = Pattern.compile("(?s)([A-Za-z_]\\w*+)(?:[(\\[/].*)?");
    private static final Pattern CLASS = Pattern.compile("(?s)((?:[A-Za-z_]\\w*+\\.)*+[A-Z]\\w*+)(\\$.*)?");

    private Reproduction() {}

    static Optional<String> of(Issue issue) {
        // The trace may be that of any of its tests.
        String trace = issue.sample().trace();
        return issue.tests().stream()
                .max(Comparator.comparing((TestId test) -> issue.timeline()
                        .of(test)
                        .map(own -> own.failedBuilds().count())
                        .orElse(0L)))
                .flatMap(test -> once(test, trace))
                .map(command -> "for i in $(seq " + MOST_RUNS + "); do " + command + " || break; done");
    }

    private static Optional<String> once(TestId test, String trace) {
        Optional<String> method = Optional.of(METHOD.matcher(test.name()))
                .filter(name -> name.matches() && !test.isWholeClass())
                .map(name -> name.group(1));
        if (trace.contains(".go:")) {
            return method.map(name -> "go test -count=1 -run '^" + name + "$' ./...");
        } else if (trace.contains(".py:") || trace.contains(".py\", line")) {
            return method.map(name -> "pytest -k " + name);
        } else if (trace.contains(".cs:line")) {
            return method.map(name -> "dotnet test --filter " + name);
        } else if (Stream.of(".js:", ".ts:", ".mjs:", ".cjs:", ".jsx:", ".tsx:").anyMatch(trace::contains)) {
            return javaScript(test, trace);
        }
        Matcher type = CLASS.matcher(test.className());
        if (!type.matches() || !(trace.isBlank() || trace.contains("\tat ") || trace.contains(".java:"))) {
            return Optional.empty();
        }
        boolean gradle = trace.contains("org.gradle.");
        String filter = type.group(1)
                + (type.group(2) != null
                        ? "*"
                        : method.map(name -> (gradle ? "." : "#") + name).orElse(""));
        return Optional.of(
                gradle
                        ? "./gradlew test --rerun --tests '" + filter + "'"
                        : "mvn test -Dtest='" + filter + "' -Dsurefire.failIfNoSpecifiedTests=false");
    }

    private static Optional<String> javaScript(TestId test, String trace) {
        String title =
                WORD.matcher(test.name()).results().map(MatchResult::group).collect(Collectors.joining("\\W+"));
        return Stream.of("playwright test -g", "vitest run -t", "jest -t", "mocha -g")
                .filter(runner -> !title.isEmpty() && trace.contains(runner.substring(0, runner.indexOf(' '))))
                .findFirst()
                .map(runner -> "npx " + runner + " '" + title + "'");
    }
}
