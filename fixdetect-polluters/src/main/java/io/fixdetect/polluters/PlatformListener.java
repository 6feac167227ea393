package io.fixdetect.polluters;

import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Passes on the JUnit Platform's events. The Platform finds it by itself, and without the agent it does nothing. */
public final class PlatformListener implements TestExecutionListener {
    @Override
    public void executionStarted(TestIdentifier test) {
        tell(test, Hooks.Event.CLASS_STARTED, Hooks.Event.TEST_STARTED);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (!test.getUniqueId().contains("[engine:junit-vintage]")) {
            Hooks.testFailed(result.getThrowable().orElse(null));
        }
        tell(test, Hooks.Event.CLASS_FINISHED, Hooks.Event.TEST_FINISHED);
    }

    private static void tell(TestIdentifier test, Hooks.Event ofClass, Hooks.Event ofTest) {
        String id = test.getUniqueId();
        // Vintage tells of a class only after its set-up, and JUnit 4's own hooks have it right.
        if (id.contains("[engine:junit-vintage]") || id.contains("/[dynamic-")) {
            return;
        }
        // Set-up and tear-down go around a whole factory, not around each test that it makes.
        if (test.isTest() || id.contains("/[test-factory:")) {
            Hooks.tell(ofTest, nameOf(test));
        } else if (test.getSource().orElse(null) instanceof ClassSource source) {
            Hooks.tell(ofClass, source.getClassName());
        }
    }

    public static String nameOf(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        if (source instanceof MethodSource method) {
            return method.getClassName() + "#" + method.getMethodName();
        }
        return source instanceof ClassSource type ? type.getClassName() : test.getLegacyReportingName();
    }
}
