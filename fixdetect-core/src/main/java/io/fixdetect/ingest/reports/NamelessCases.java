package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.format.TestSuite;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Where TestNG gives a class an empty test name, its JUnit XML and Surefire's list every method without a name. TestNG's own
 * report of the same run has the names, so those cases would only be further tests that do not exist.
 */
final class NamelessCases {
    private final Set<String> classes = new HashSet<>();
    private final Set<String> failedClasses = new HashSet<>();

    /** Takes the runs of TestNG's own reports. */
    NamelessCases(List<TestRun> named) {
        for (TestRun run : named) {
            classes.add(run.test().className());
            if (!run.failures().isEmpty()) {
                failedClasses.add(run.test().className());
            }
        }
    }

    /** A failure stays unless TestNG's report has one in that class too. */
    TestSuite leaveOutOf(TestSuite suite) {
        return suite.keeping(run -> !isNameless(run.test())
                || !(run.failures().isEmpty() ? classes : failedClasses)
                        .contains(run.test().className()));
    }

    /** Surefire puts the class, in brackets, after the name and any parameters. */
    private static boolean isNameless(TestId test) {
        String name = test.name();
        return name.isEmpty()
                || ((name.startsWith("(") || name.startsWith("[")) && name.contains("(" + test.className() + ")"));
    }
}
