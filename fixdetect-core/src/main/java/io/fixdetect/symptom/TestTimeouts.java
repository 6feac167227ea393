package io.fixdetect.symptom;

import io.fixdetect.symptom.trace.FailureText;
import io.fixdetect.symptom.trace.ThrownException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises a test that ran out of time. Its trace shows wherever the thread happened to be. */
final class TestTimeouts {
    private static final Set<String> TYPES = Set.of(
            "TestTimedOutException", // JUnit 4
            "ExecutionTimeoutException", // JUnit 5
            "ThreadTimeoutException", // TestNG
            "SpockTimeoutError",
            "ConditionTimeoutException", // Awaitility
            "TestTimeoutException"); // xUnit
    private static final Pattern MESSAGE = Pattern.compile("(?i)(?:panic: |failed: |thrown: \")?(?:"
            + "test (?:execution )?timed out|test timeout of|test exceeded timeout|exceeded timeout of|"
            + "execution (?:timed out after|exceeded timeout of)|timeout of \\d++ ?ms exceeded|"
            + "timeout (?:>|\\(>)|[: ]{0,2}timeout - async)");

    /** Playwright prints a heading above the notice. */
    private static final int LINES_SEARCHED = 2;

    private TestTimeouts() {}

    static boolean ended(TestName test, FailureText text, ThrownException root) {
        Stream<ThrownException> heads = text.lines().stream()
                .filter(line -> !line.isBlank())
                .limit(LINES_SEARCHED)
                .map(line -> ThrownException.of("", line));
        return Stream.concat(Stream.of(root, text.declared()), heads).anyMatch(thrown -> isTimeout(test, thrown));
    }

    private static boolean isTimeout(TestName test, ThrownException thrown) {
        String message = thrown.message();
        // JUnit 5's @Timeout throws a plain TimeoutException that names the method.
        return TYPES.contains(thrown.simpleType())
                || MESSAGE.matcher(message).lookingAt()
                || (message.startsWith(test.method() + "(") && message.contains(") timed out after "));
    }
}
