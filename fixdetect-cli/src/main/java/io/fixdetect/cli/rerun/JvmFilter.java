package io.fixdetect.cli.rerun;

import static java.util.stream.Collectors.joining;

import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.TestId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Selects tests as Maven and Gradle do. A report names a test with its parameters, but those select by method, so an
 * entry may select more tests than one.
 */
final class JvmFilter {

    private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern JVM_CLASS =
            Pattern.compile("(?:" + WORD + "\\.)++\\p{Lu}\\p{javaJavaIdentifierPart}*+|(?=.*(?:Test|IT|Spec))" + WORD);

    /** A class in a pytest module is written like one in a Java package. */
    private static final Pattern PYTEST_MODULE = Pattern.compile("(?:^|\\.)(?:test_\\w*|\\w+_test)\\.Test");

    private static final Pattern METHOD =
            Pattern.compile("(" + WORD + ")(?:(?:\\([^()]*\\)|\\{[^{}]*})(?:\\[\\d+].*)?|(\\[.*]))?", Pattern.DOTALL);

    private JvmFilter() {}

    /** Whether the test is in a class of the JVM. */
    static boolean selects(TestId test) {
        return isJvmClass(outerClass(test));
    }

    /** For {@code -Dtest}. Wide entries are for a report with display names, which does not say which class is nested. */
    static Optional<String> forMaven(List<TestId> tests, boolean wide) {
        if (wide) {
            return list(tests, JvmFilter::withNestedClasses)
                    .filter(unused -> tests.stream().allMatch(JvmFilter::selects));
        }
        return list(tests, JvmFilter::entry).or(() -> list(tests, TestId::className));
    }

    /** Gradle takes one pattern to an option, with a dot before the method. */
    static Optional<String> forGradle(List<TestId> tests, boolean wide) {
        return forMaven(tests, wide)
                .map(list -> "--tests=" + list.replace('#', '.').replace(",", " --tests="));
    }

    private static Optional<String> list(List<TestId> tests, Function<TestId, String> entry) {
        return Optional.of(tests.stream().map(entry).distinct().collect(joining(",")))
                .filter(TestFilter::fits);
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
            return TestId.of(className, TestFilter.beforeMask(name)).value();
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
