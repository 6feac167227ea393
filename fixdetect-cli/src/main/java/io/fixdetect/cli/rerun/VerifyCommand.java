package io.fixdetect.cli.rerun;

import static java.util.stream.Collectors.joining;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.ConfidenceOption;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.experiment.Watch;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Verdict;
import io.fixdetect.view.json.IssueJson;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.VerificationText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        customSynopsis = "fixdetect verify --store=STORE ISSUE --reports=GLOB [OPTIONS] -- COMMAND...",
        description = {
            "Proves a fix, by rerunning tests with it and without it.",
            "It stores the result, and exits with 1 unless the fix is confirmed."
        },
        footer = {
            "  fixdetect verify --store ci.db c2a6868a \\",
            "      --reports target/surefire-reports -- mvn -q test -Dtest=PoolTest"
        })
public final class VerifyCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Parameters(index = "0", paramLabel = "ISSUE", description = "The issue's id.")
    private String id;

    @Parameters(index = "1..*", paramLabel = "COMMAND", description = RerunOptions.COMMAND)
    private List<String> command = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "REV",
            description =
                    "A revision without the fix, to run in turn with the fixed code (default: the one before the change,"
                            + " or else the last that failed).")
    private @Nullable String against;

    @Option(
            names = "--revision",
            paramLabel = "REV",
            description = "The revision with the fix (default: your files as they are).")
    private @Nullable String revision;

    @Option(
            names = "--until-fixed",
            description =
                    "After the confirmation, go on until the reruns suffice to make the issue FIXED, or the budget is spent.")
    private boolean untilFixed;

    @Mixin
    private RerunOptions reruns;

    @Mixin
    private ConfidenceOption confidence;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        StoreOption.InJob found = store.inOneJob(id);
        StoredDetector detector = found.detector();
        Issue issue = found.issue();
        TestCommand.Plan plan = reruns.plan(command);
        double level = confidence.orThatOf(detector.settings());
        Watch watch = Watch.ofIssue(issue, reruns.tests().isEmpty() ? issue.tests() : reruns.tests(), detector::issueOf)
                .namingBy(report -> detector.query(history -> history.withStoredNames(report)));
        FixAndControls fixAndControls =
                FixAndControls.choose(reruns.folder(), revision, against, command, issue, detector);
        console.inform("verifying " + issue.id() + ": " + issue.title());
        if (!issue.variants().isEmpty()) {
            console.inform("in CI it has occurred only in " + String.join(", ", issue.variants()));
        }
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            Rerunner rerunner = new Rerunner(plan, watch, scratch, console::warn);
            FixVerifier trial = new FixVerifier(fixAndControls, rerunner, scratch, level, console);
            Verification verification = trial.run(issue, narrowing(watch.tests(), issue), detector, untilFixed);
            // Printed first, so that a store that has become unusable does not cost the result.
            print(issue, verification);
            if (rerunner.sawReport()) {
                scratch.guard(() ->
                        UsageException.check(() -> detector.decide(new Decision.Verify(issue.id(), verification))));
                detector.issue(issue.id())
                        .map(Issue::state)
                        .filter(state -> state != issue.state())
                        .ifPresent(state -> console.inform("the issue is now " + state));
            } else {
                console.inform("nothing was stored, since the command wrote no report");
            }
            return verification.verdict() == Verdict.CONFIRMED ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
        }
    }

    private static String narrowing(List<TestId> watched, Issue issue) {
        return watched.containsAll(issue.tests())
                ? ""
                : Verification.OTHER_TESTS
                        + watched.stream().map(TestId::value).collect(joining(", "))
                        + ", not those of the issue";
    }

    private void print(Issue issue, Verification verification) {
        VerificationText view = new VerificationText(verification);
        console.print(
                () -> view.text() + "\n",
                () -> Json.document().put("issue", issue.id()).setAll(IssueJson.verification(verification)));
    }
}
