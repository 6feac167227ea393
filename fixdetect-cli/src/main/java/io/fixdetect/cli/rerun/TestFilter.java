package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.TestId;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The value of {@code FIXDETECT_TESTS}, in the form that the runner at hand takes. The empty value selects all tests, and
 * stands in wherever a name cannot be given safely.
 */
final class TestFilter {
    /** Linux refuses to start a process with a longer variable. */
    private static final int LONGEST = 100_000;

    /** What we put in place of a part of a name, with all that follows. No runner knows it. */
    private static final Pattern MASKED =
            Pattern.compile("(?s)(?:\\[[^\\[]*|\\s*)(?:<(?:id|address|tmp|port)>|\\*\\*\\*).*");

    /** A shell splits an unquoted variable into words, so a word has no space, no wildcard and no dash at its start. */
    private static final Pattern NODE_ID = Pattern.compile("(?U)\\w[\\w./-]*(?:::\\w+)*");

    private static final Pattern GO_TEST = Pattern.compile("(?Us)((?:Test|Example|Fuzz)\\w*)(?:/.*)?");

    private TestFilter() {}

    /** A wide value is for tests that the usual one has not reached. */
    static String of(List<TestId> tests, List<String> command, Path folder, boolean wide) {
        String words = String.join(" ", command);
        Optional<String> value;
        if (tests.stream().allMatch(test -> nodeId(test, folder).isPresent()) || names(words, "pytest")) {
            value = each(tests, test -> nodeId(test, folder).filter(NODE_ID.asMatchPredicate()), " ")
                    .filter(unused -> !wide);
        } else if (tests.stream().allMatch(JvmFilter::selects) && !names(words, "jest|vitest")) {
            value = isGradle(words, folder) ? JvmFilter.forGradle(tests, wide) : JvmFilter.forMaven(tests, wide);
        } else if (names(words, "go test|gotestsum")
                || (has(folder, "go.mod")
                        && tests.stream().allMatch(test -> goFunction(test).isPresent()))) {
            value = each(tests, TestFilter::goFunction, "|")
                    .map(names -> "^(" + names + ")$")
                    .filter(unused -> !wide);
        } else if (names(words, "jest|vitest") || (has(folder, "package.json") && !names(words, "mvnw?"))) {
            value = each(tests, TestFilter::titlePattern, "|").filter(unused -> !wide);
        } else {
            value = JvmFilter.forMaven(tests, wide);
        }
        return value.filter(TestFilter::fits).orElse("");
    }

    private static boolean isGradle(String command, Path folder) {
        return names(command, "gradlew?")
                || (!names(command, "mvnw?")
                        && !has(folder, "pom.xml")
                        && (has(folder, "build.gradle") || has(folder, "build.gradle.kts") || has(folder, "gradlew")));
    }

    private static boolean names(String command, String programs) {
        return Pattern.compile("(?<![\\w.-])(?:" + programs + ")(?![\\w/-])")
                .matcher(command)
                .find();
    }

    /** A test's name may be no path at all, which {@link File} allows. */
    private static boolean has(Path folder, String file) {
        return new File(folder.toFile(), file).isFile();
    }

    /** Empty unless each test has an entry. */
    private static Optional<String> each(
            List<TestId> tests, Function<TestId, Optional<String>> entry, String separator) {
        List<String> entries =
                tests.stream().flatMap(test -> entry.apply(test).stream()).toList();
        return entries.size() < tests.size()
                ? Optional.empty()
                : Optional.of(String.join(separator, new LinkedHashSet<>(entries)));
    }

    /**
     * A report of pytest has dots between folders, module and classes alike, so only the files tell them apart. The
     * parameters are left out, since pytest runs nothing at all if it lacks one of them.
     */
    private static Optional<String> nodeId(TestId test, Path folder) {
        List<String> parts = List.of(test.className().split("\\.", -1));
        for (int end = parts.size(); end > 0; end--) {
            String file = String.join("/", parts.subList(0, end)) + ".py";
            if (has(folder, file)) {
                String function = RepeatedNames.unnumbered(test).name().split("[\\[@]", 2)[0];
                return Optional.of(Stream.of(
                                List.of(file),
                                parts.subList(end, parts.size()),
                                test.isWholeClass() ? List.<String>of() : List.of(function))
                        .flatMap(List::stream)
                        .collect(joining("::")));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> goFunction(TestId test) {
        Matcher name = GO_TEST.matcher(RepeatedNames.unnumbered(test).name());
        return name.matches() && !test.isWholeClass() ? Optional.of(name.group(1)) : Optional.empty();
    }

    /** Only a title's words are kept. Runners put other signs between a suite and its test than their reports do. */
    private static Optional<String> titlePattern(TestId test) {
        String title = beforeMask(RepeatedNames.unnumbered(test).name());
        return Optional.of(Pattern.compile("\\w+")
                        .matcher(title)
                        .results()
                        .map(MatchResult::group)
                        .collect(joining("\\W+")))
                .filter(pattern -> !pattern.isEmpty() && !test.isNamedAsSetUp());
    }

    static String beforeMask(String name) {
        return MASKED.matcher(name).replaceFirst("");
    }

    static boolean fits(String value) {
        return value.getBytes(UTF_8).length <= LONGEST && value.indexOf('\0') < 0;
    }
}
