package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.TestId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The value of {@code FIXDETECT_TESTS}. A report names a test with its parameters, but runners select by method, so an
 * entry may select more tests than one. The empty value selects all.
 */
final class TestFilter {
    /** Linux refuses to start a process with a longer variable. */
    private static final int LONGEST = 100_000;

    private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern JVM_CLASS =
            Pattern.compile("(?:" + WORD + "\\.)++\\p{Lu}\\p{javaJavaIdentifierPart}*+|(?=.*(?:Test|IT|Spec))" + WORD);

    /** A class in a pytest module is written like one in a Java package. */
    private static final Pattern PYTEST_MODULE = Pattern.compile("(?:^|\\.)(?:test_\\w*|\\w+_test)\\.Test");

    private static final Pattern METHOD =
            Pattern.compile("(" + WORD + ")(?:(?:\\([^()]*\\)|\\{[^{}]*})(?:\\[\\d+].*)?|(\\[.*]))?", Pattern.DOTALL);

    /** What we put in place of a part of a name, with all that follows. No runner knows it. */
    private static final Pattern MASKED =
            Pattern.compile("(?s)(?:\\[[^\\[]*|\\s*)(?:<(?:id|address|tmp|port)>|\\*\\*\\*).*");

    private TestFilter() {}

    static String of(List<TestId> tests) {
        return list(tests, TestFilter::entry)
                .or(() -> list(tests, TestId::className))
                .orElse("");
    }

    /** For tests that the first value does not reach: a report with display names does not say which class is nested. */
    static String wider(List<TestId> tests) {
        return tests.stream().allMatch(test -> isJvmClass(outerClass(test)))
                ? list(tests, TestFilter::withNestedClasses).orElse("")
                : "";
    }

    private static Optional<String> list(List<TestId> tests, Function<TestId, String> entry) {
        return Optional.of(tests.stream().map(entry).distinct().collect(joining(",")))
                .filter(list -> list.getBytes(UTF_8).length <= LONGEST && list.indexOf('\0') < 0);
    }

    private static String entry(TestId test) {
        String className = test.className();
        String name = RepeatedNames.unnumbered(test).name();
        if (!isJvmClass(className) && isJvmClass(outerClass(test))) {
            // A nested class that is known by its display name.
            return withNestedClasses(test);
        }
        if (TestId.of(className, name).isWholeClass()) {
            return className;
        }
        if (!isJvmClass(className)) {
            return TestId.of(className, MASKED.matcher(name).replaceFirst("")).value();
        }
        Matcher method = METHOD.matcher(name);
        if (!method.matches()) {
            // A display name, which does not tell its method.
            return className;
        }
        // JUnit 4 counts the parameters as part of the name, and its engine in JUnit 5 does not.
        return className + '#' + method.group(1) + (method.group(2) == null ? "" : "*");
    }

    private static boolean isJvmClass(String name) {
        return JVM_CLASS.matcher(name).matches() && !PYTEST_MODULE.matcher(name).find();
    }

    private static String outerClass(TestId test) {
        return test.className().split("\\$", 2)[0];
    }

    private static String withNestedClasses(TestId test) {
        return outerClass(test) + ',' + outerClass(test) + "$*";
    }
}
