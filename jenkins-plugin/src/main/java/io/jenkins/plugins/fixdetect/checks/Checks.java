package io.jenkins.plugins.fixdetect.checks;

import hudson.Util;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.tasks.junit.CaseResult;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.model.Build;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.markdown.FailureNote;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.markdown.MarkdownText;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.checks.api.ChecksAnnotation;
import io.jenkins.plugins.checks.api.ChecksAnnotation.ChecksAnnotationLevel;
import io.jenkins.plugins.checks.api.ChecksConclusion;
import io.jenkins.plugins.checks.api.ChecksDetails;
import io.jenkins.plugins.checks.api.ChecksOutput;
import io.jenkins.plugins.checks.api.ChecksPublisherFactory;
import io.jenkins.plugins.checks.api.ChecksStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import jenkins.model.JenkinsLocationConfiguration;

/** Publishes a build's checks. No other class names the Checks API plugin, so the rest loads without it. */
record Checks(Run<?, ?> run, TaskListener listener, List<GateOutcome> outcomes) {
    private static final int LONGEST_TRACE = 3000;

    /** The host shows only the latest check of a name, so this one has all gates that share it, failed ones first. */
    void publishGate(String name, List<FailureNote> notes) {
        List<GateOutcome> gates = new ArrayList<>(
                outcomes.stream().filter(gate -> gate.check().equals(name)).toList());
        Collections.reverse(gates);
        gates.sort(Comparator.comparing(GateOutcome::verdict));
        GateOutcome worst = gates.get(0);
        publish(
                name,
                switch (worst.verdict()) {
                    case FAILED -> ChecksConclusion.FAILURE;
                    case PASSED -> ChecksConclusion.SUCCESS;
                    case NO_GATE -> ChecksConclusion.NEUTRAL;
                },
                "",
                new ChecksOutput.ChecksOutputBuilder()
                        .withTitle(worst.title())
                        .withSummary(Markdown.fitCheck(gates.stream()
                                .map(GateOutcome::markdown)
                                .collect(Collectors.joining("\n\n---\n\n"))
                                .lines()))
                        .withAnnotations(notes.stream()
                                .filter(note -> !note.path().isEmpty())
                                .map(Checks::annotation)
                                .toList()));
    }

    private static ChecksAnnotation annotation(FailureNote note) {
        return new ChecksAnnotation.ChecksAnnotationBuilder()
                .withPath(note.path())
                .withLine(note.line())
                .withAnnotationLevel(note.blocks() ? ChecksAnnotationLevel.FAILURE : ChecksAnnotationLevel.WARNING)
                .withTitle(GateOutcome.line(note.title()))
                .withMessage(Clip.middle(Printable.line(note.text()), LONGEST_TRACE))
                .build();
    }

    /** Several junit steps may share a check, which passes only once gates have let the failures of all of them through. */
    void passTests(List<JUnitFailures> newlyExcused, List<JUnitFailures> all) {
        for (String name :
                newlyExcused.stream().map(JUnitFailures::check).distinct().toList()) {
            List<JUnitFailures> sharing =
                    all.stream().filter(each -> each.check().equals(name)).toList();
            if (!name.isEmpty()
                    && sharing.stream().allMatch(each -> isExcused(each.id(), outcomes) && !each.checkFailedOtherwise())
                    && otherCellsPass()) {
                pass(
                        name,
                        sharing.stream().flatMap(each -> each.tests().stream()).toList());
            }
        }
    }

    private static boolean isExcused(String id, List<GateOutcome> gates) {
        return gates.stream().anyMatch(gate -> gate.excused().contains(id));
    }

    /** The cells of a matrix job all publish under one name. */
    private boolean otherCellsPass() {
        Job<?, ?> job = run.getParent();
        for (Job<?, ?> cell :
                job.getParent() instanceof Job<?, ?> matrix ? matrix.getAllJobs() : List.<Job<?, ?>>of()) {
            Run<?, ?> other = cell.getBuildByNumber(run.getNumber());
            TestResultAction results = other == null ? null : other.getAction(TestResultAction.class);
            if (other != null
                    && results != null
                    && results.getFailCount() > 0
                    && !isExcused("", GateOutcome.allOf(other))) {
                return false;
            }
        }
        return true;
    }

    private void pass(String name, List<CaseResult> tests) {
        publish(
                name,
                ChecksConclusion.SUCCESS,
                "testReport/",
                new ChecksOutput.ChecksOutputBuilder()
                        .withTitle(Words.count(tests.size(), "test") + " failed, and the gate passed")
                        .withSummary("These failures do not stop this change. The Fix Detection check says why.")
                        .withText(Markdown.fitCheck(tests.stream().map(Checks::failure))));
    }

    private static String failure(CaseResult test) {
        String trace = Util.fixNull(test.getErrorStackTrace());
        String shown = Secrets.mask(trace.isBlank() ? Util.fixNull(test.getErrorDetails()) : trace);
        return "### " + MarkdownText.code(test.getFullName()) + "\n\n"
                + (shown.isBlank() ? "" : Markdown.fenced(Clip.middle(shown, LONGEST_TRACE)));
    }

    /** Without an address of ours, the publisher links to the build itself. */
    private void publish(
            String name, ChecksConclusion conclusion, String page, ChecksOutput.ChecksOutputBuilder output) {
        ChecksDetails.ChecksDetailsBuilder check = new ChecksDetails.ChecksDetailsBuilder()
                .withName(name)
                .withStatus(ChecksStatus.COMPLETED)
                .withConclusion(conclusion)
                .withOutput(output.build());
        String url = Util.fixNull(JenkinsLocationConfiguration.get().getUrl()) + run.getUrl() + page;
        ChecksPublisherFactory.fromRun(run, listener)
                .publish((Build.isUrl(url) ? check.withDetailsURL(url) : check).build());
    }
}
