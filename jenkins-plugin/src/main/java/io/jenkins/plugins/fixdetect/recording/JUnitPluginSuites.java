package io.jenkins.plugins.fixdetect.recording;

import static hudson.Util.fixNull;

import hudson.tasks.junit.CaseResult;
import hudson.tasks.junit.TestResult;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.model.Failure;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Takes results from the JUnit plugin's own objects, for a controller that keeps them in external storage. */
final class JUnitPluginSuites {
    private JUnitPluginSuites() {}

    static List<JenkinsSuite> of(TestResult result) {
        return result.getSuites().stream()
                .map(suite -> new JenkinsSuite(
                        fixNull(suite.getName()),
                        fixNull(suite.getFile()),
                        fixNull(suite.getTimestamp()),
                        Optional.empty(),
                        Optional.empty(),
                        fixNull(suite.getNodeId()),
                        suite.getEnclosingBlockNames(),
                        suite.getCases().stream().map(JUnitPluginSuites::caseOf).toList()))
                .toList();
    }

    private static JenkinsSuite.Case caseOf(CaseResult result) {
        // The plugin keeps a failure's type only in its trace.
        Failure failure = new Failure("", fixNull(result.getErrorDetails()), fixNull(result.getErrorStackTrace()));
        return new JenkinsSuite.Case(
                fixNull(result.getClassName()),
                fixNull(result.getName()),
                Optional.of(Duration.ofMillis(Math.max(0, Math.round(result.getDuration() * 1000.0)))),
                result.isSkipped(),
                result.isFailed() ? Optional.of(failure) : Optional.empty(),
                retries(result.getFlakyFailures()),
                retries(result.getRerunFailures()));
    }

    private static List<Failure> retries(List<hudson.tasks.junit.Failure> failures) {
        return failures.stream()
                .map(retry -> new Failure(fixNull(retry.type()), fixNull(retry.message()), fixNull(retry.stackTrace())))
                .toList();
    }
}
