package io.fixdetect.ingest.format;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Decides what it means that a suite lists a name more than once: retries of one test, one test that ran several
 * times, or different tests. In doubt it is no retry, since that would let one test's pass excuse another's failure.
 */
public final class RepeatedNames {
    private static final Pattern METHOD = Pattern.compile("(?s)[^\\s(\\[]++(?:[(\\[].*[)\\]])?");
    private static final Pattern JVM_CLASS = Pattern.compile("(?:\\p{Ll}[\\w$]*+\\.)*+\\p{Lu}[\\w$]*+");

    /** JUnit 5's names for invocations, which Gradle gives without their method. */
    private static final Pattern INVOCATION = Pattern.compile("\\[\\d++]|repetition \\d++ of \\d++");

    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) \\(\\d++\\)$");

    private RepeatedNames() {}

    /** The id of the second and later tests that have one name. */
    public static TestId numbered(TestId test, int number) {
        return number == 1 ? test : new TestId(test.value() + " (" + number + ")");
    }

    public static TestId unnumbered(TestId test) {
        return test.value().endsWith(")")
                ? new TestId(NUMBER.matcher(test.value()).replaceFirst(""))
                : test;
    }

    /** Whether the name is only that of an invocation, without its method. */
    public static boolean isInvocation(TestId test) {
        return INVOCATION.matcher(test.name()).lookingAt();
    }

    public static boolean isJvmClass(String name) {
        return JVM_CLASS.matcher(name).matches();
    }

    static boolean isMethod(String name) {
        return METHOD.matcher(name).matches();
    }

    /**
     * Gives each test of a suite one run.
     *
     * @param cases in the order of the report
     * @param mayHoldRetries false if the suite is known to list its tests again for another reason
     */
    static List<TestRun> resolve(List<TestRun> cases, JUnitDialect producer, boolean mayHoldRetries) {

        Map<TestId, Boolean> retriedAtEnd = new HashMap<>();
        return RunsByTest.join(cases, same -> {
            if (retriedAtEnd.isEmpty()) {
                noteWhichRepeatsComeLast(cases, retriedAtEnd);
            }
            TestId test = same.get(0).test();
            if (producer == JUnitDialect.PYTEST && mayHoldRetries) {
                return List.of(RunsByTest.inSequence(withHiddenFailures(same)));
            }
            boolean retries = mayHoldRetries && mayBeRetries(same, producer);
            if (test.isNamedAsSetUp() || isOneTest(test, producer)) {
                return List.of(retries ? RunsByTest.inSequence(same) : RunsByTest.sideBySide(same));
            }
            // Gradle retries a test with a display name too, but only after all others have run.
            boolean displayName = isJvmClass(test.className()) && !isInvocation(test);
            return retries && displayName && retriedAtEnd.getOrDefault(test, false)
                    ? List.of(RunsByTest.inSequence(same))
                    : numbered(same);
        });
    }

    private static boolean isOneTest(TestId test, JUnitDialect producer) {
        return producer != JUnitDialect.TITLES
                && producer != JUnitDialect.PLAYWRIGHT
                && (producer == JUnitDialect.PYTEST || test.name().isEmpty() || isMethod(test.name()));
    }

    /** Nothing retries a test that has passed. */
    private static boolean mayBeRetries(List<TestRun> same, JUnitDialect producer) {
        return producer == JUnitDialect.OTHER
                && same.subList(0, same.size() - 1).stream().noneMatch(run -> run.result() == Result.PASSED);
    }

    private static void noteWhichRepeatsComeLast(List<TestRun> cases, Map<TestId, Boolean> comesLast) {
        Map<TestId, Integer> firstRepeat = new HashMap<>();
        int lastNewTest = 0;
        for (int i = 0; i < cases.size(); i++) {
            if (comesLast.put(cases.get(i).test(), false) == null) {
                lastNewTest = i;
            } else {
                firstRepeat.putIfAbsent(cases.get(i).test(), i);
            }
        }
        for (Map.Entry<TestId, Integer> repeat : firstRepeat.entrySet()) {
            comesLast.put(repeat.getKey(), repeat.getValue() > lastNewTest);
        }
    }

    private static List<TestRun> withHiddenFailures(List<TestRun> same) {
        List<TestRun> attempts = new ArrayList<>(same);
        for (int i = 0; i < same.size() - 1; i++) {
            if (same.get(i).result() == Result.PASSED) {
                attempts.set(i, same.get(i).withAttempts(List.of(Attempt.failed(Failure.UNKNOWN))));
            }
        }
        return attempts;
    }

    private static List<TestRun> numbered(List<TestRun> same) {
        List<TestRun> runs = new ArrayList<>();
        same.forEach(run -> runs.add(run.withTest(numbered(run.test(), runs.size() + 1))));
        return runs;
    }
}
