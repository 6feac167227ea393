package io.fixdetect.polluters.run;

import io.fixdetect.polluters.PlatformListener;
import java.util.List;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class with whichever engines the JUnit Platform finds, one test at a time. */
final class Platform implements Framework {
    private final Launcher launcher = LauncherFactory.create();

    @Override
    public boolean run(Class<?> type, List<String> tests, Journal journal) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(List.<DiscoverySelector>of(DiscoverySelectors.selectClass(type)))
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        PostDiscoveryFilter wanted = test -> FilterResult.includedIf(
                !test.getUniqueId().toString().matches("\\[engine:junit-(vintage|platform-suite)].*")
                        && (tests.isEmpty() || tests.contains(nameOf(test))));
        request.filters(wanted);
        if (!tests.isEmpty()) {
            request.configurationParameter(
                            "junit.jupiter.testmethod.order.default", Platform.class.getPackageName() + ".PlannedOrder")
                    .configurationParameter("fixdetect.order", String.join("\n", tests));
        }
        TestPlan plan = launcher.discover(request.build());
        if (!plan.containsTests()) {
            return false;
        }
        launcher.execute(plan, new Listener(journal));
        return true;
    }

    private static String nameOf(TestDescriptor test) {
        return test.getSource().orElse(null) instanceof MethodSource method
                ? method.getClassName() + "#" + method.getMethodName()
                : "";
    }

    private record Listener(Journal journal) implements TestExecutionListener {
        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            journal.add(PlatformListener.nameOf(test), "skip", null);
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                journal.add(
                        PlatformListener.nameOf(test),
                        "fail",
                        result.getThrowable().orElse(null));
            } else if (test.isTest()) {
                journal.add(
                        PlatformListener.nameOf(test),
                        result.getStatus() == TestExecutionResult.Status.SUCCESSFUL ? "pass" : "skip",
                        null);
            }
        }
    }
}
