package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the real class back to the tests for which Surefire, from 3.5.4 on, writes its {@code @DisplayName}. */
final class DisplayNames {
    private DisplayNames() {}

    /**
     * The report does not say which display name is that of a nested class, so all become the suite's class. Where
     * that would give two tests one id, the later keeps its display name as a nested class.
     *
     * @param formerIds gets the id that each renamed test has in the report
     */
    static List<TestRun> replace(List<TestRun> cases, String suite, Map<TestId, TestId> formerIds) {
        if (!RepeatedNames.isJvmClass(suite) || cases.stream().noneMatch(run -> hasDisplayName(run.test(), suite))) {
            return cases;
        }
        Map<String, String> ownerOfMethod = new HashMap<>();
        cases.stream()
                .map(TestRun::test)
                .filter(test -> test.className().equals(suite))
                .forEach(test -> ownerOfMethod.put(test.name(), suite));
        return ChangedRuns.of(cases, run -> {
            TestId shown = run.test();
            if (!hasDisplayName(shown, suite)) {
                return run;
            }
            boolean first = ownerOfMethod
                    .computeIfAbsent(shown.name(), unused -> shown.className())
                    .equals(shown.className());
            TestId test = TestId.of(first ? suite : suite + '$' + shown.className(), shown.name());
            formerIds.put(test, shown);
            return run.withTest(test);
        });
    }

    /** Whether the test is in that class, or in one that is nested in it. */
    static boolean isInClass(TestId test, String className) {
        String id = test.value();
        int end = className.length();
        // Unlike startsWith, indexOf compares many characters at a time.
        return id.indexOf(className) == 0 && (id.length() == end || id.charAt(end) == '#' || id.charAt(end) == '$');
    }

    /** A suite class runs other classes, and Cucumber's runner has features with sentences for names. */
    private static boolean hasDisplayName(TestId test, String suite) {
        if (isInClass(test, suite)) {
            return false;
        }
        String className = test.className();
        boolean isRealClass = RepeatedNames.isJvmClass(className) && (className.contains(".") || !suite.contains("."));
        return !isRealClass && (test.name().isEmpty() || RepeatedNames.isMethod(test.name()));
    }
}
