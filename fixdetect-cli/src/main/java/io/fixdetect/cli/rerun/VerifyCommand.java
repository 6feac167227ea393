package io.fixdetect.cli.rerun;

import static java.util.stream.Collectors.joining;

import io.fixdetect.StoredDetector;
import io.fixdetect.causal.Reruns;
import io.fixdetect.cli.common.ConfidenceOption;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.cli.git.Worktrees;
import io.fixdetect.cli.process.Scratch;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Observation;
import io.fixdetect.experiment.Watch;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Code;
import io.fixdetect.model.Verification.Verdict;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.VerificationView;
import io.fixdetect.view.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description =
                "Reruns an issue's tests until a fix is confirmed (status 0) or not (status 1), and stores the result.",
        footer = {
            "  fixdetect verify --store ci.db c2a6868a --against HEAD~1 \\",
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
                    "A revision without the fix, to run in turn with the fixed code. Both run in temporary worktrees.")
    private @Nullable String against;

    @Option(
            names = "--revision",
            paramLabel = "REV",
            description = "The revision with the fix (default: your files as they are).")
    private @Nullable String revision;

    @Mixin
    private RerunOptions reruns;

    @Mixin
    private ConfidenceOption confidence;

    @Mixin
    private Console console;

    /** The code, and the folders that hold it with the fix and without. */
    private record Bench(Code code, Path after, Path before) {}

    @Override
    public Integer call() throws IOException {
        StoredDetector detector = store.detector();
        Issue issue = store.issue(id);
        Rerunner.Plan plan = reruns.plan(command);
        double level = confidence.orThatOf(detector.settings());
        if (against == null && !reruns.tests().isEmpty()) {
            throw new UsageException(
                    "--test needs --against, since the history gives only the rate of all the issue's tests");
        }
        Watch watch =
                Watch.ofIssue(issue, reruns.tests().isEmpty() ? issue.tests() : reruns.tests(), detector::issueOf);
        FixCheck check = against == null
                ? FixCheck.againstHistory(FixCheck.historyOf(issue), level)
                : FixCheck.againstControl(level);
        try (Scratch scratch = new Scratch(console::warn)) {
            Bench bench = prepare(scratch);
            announce(issue, check, plan);
            Rerunner rerunner = new Rerunner(plan, watch, scratch, console::warn);
            run(check, rerunner, bench);
            Verification verification = new Verification(
                    check.verdict().orElse(Verdict.INCONCLUSIVE),
                    check.after(),
                    check.before(),
                    level,
                    bench.code,
                    detail(check, rerunner, issue),
                    Instant.now().truncatedTo(ChronoUnit.SECONDS));
            // Printed first, so that a store that has become unusable does not cost the result.
            print(issue, verification);
            if (rerunner.sawReport()) {
                scratch.guard(() ->
                        UsageException.check(() -> detector.decide(new Decision.Verify(issue.id(), verification))));
            } else {
                console.inform("nothing was stored, since the command wrote no report");
            }
            return verification.verdict() == Verdict.CONFIRMED ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
        }
    }

    /** What cut the runs short, and what a reader of the result would otherwise take for granted. */
    private String detail(FixCheck check, Rerunner rerunner, Issue issue) {
        List<String> parts = new ArrayList<>();
        parts.add(
                check.verdict().isPresent()
                        ? check.detail()
                        : rerunner.spentBudget().orElseThrow());
        if (!reruns.tests().isEmpty() && !reruns.tests().containsAll(issue.tests())) {
            parts.add("the tests watched were "
                    + reruns.tests().stream().map(TestId::value).collect(joining(", ")) + ", not those of the issue");
        }
        if (check.verdict().equals(Optional.of(Verdict.CONFIRMED)) && rerunner.reportsNeverVaried()) {
            parts.add("every run wrote the same report, byte for byte, so check that none came from a cache");
        }
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("; "));
    }

    private Bench prepare(Scratch scratch) throws IOException {
        Path folder = reruns.folder();
        if (against == null && revision == null) {
            return new Bench(codeIn(folder), folder, folder);
        }
        Checkout checkout = Checkout.around(folder);
        Code code = new Code(
                checkout.commitOf(revision == null ? "HEAD" : revision),
                revision == null && checkout.isModified(),
                against == null ? "" : checkout.commitOf(against));
        if (code.commit().equals(code.control()) && !code.modified()) {
            throw new UsageException("--against " + against
                    + " is the very code that is to be verified; name a revision without the fix");
        }
        Worktrees worktrees = new Worktrees(checkout, scratch);
        Path after = code.modified() ? worktrees.ofUncommitted(code.commit()) : worktrees.at(code.commit());
        return new Bench(code, after, against == null ? after : worktrees.at(code.control()));
    }

    private static Code codeIn(Path folder) {
        try {
            Checkout checkout = Checkout.around(folder);
            return new Code(checkout.commitOf("HEAD"), checkout.isModified(), "");
        } catch (InputException noRepository) {
            return new Code("", false, "");
        }
    }

    private void announce(Issue issue, FixCheck check, Rerunner.Plan plan) {
        console.inform("verifying " + issue.id() + ": " + issue.title());
        if (against != null) {
            console.inform("the fix is confirmed if the code without it fails " + Words.count(check.goal(), "time")
                    + ", and that with it never");
            return;
        }
        if (check.goal() == Reruns.NEVER) {
            console.warn(
                    "it has failed too rarely for clean runs to confirm a fix, so they can only refute one; use --against");
        } else if (check.goal() > plan.maxRuns()) {
            console.warn(
                    "a confirmation takes " + Words.count(check.goal(), "clean run") + ", more than --max-runs allows");
        } else {
            console.inform("the fix is confirmed after " + Words.count(check.goal(), "clean run")
                    + "; to check that it can fail on this machine at all, use --against");
        }
        if (!issue.variants().isEmpty()) {
            console.warn("it has occurred only in " + String.join(", ", issue.variants())
                    + "; runs elsewhere say nothing of it");
        }
    }

    private void run(FixCheck check, Rerunner rerunner, Bench bench) throws IOException {
        Observation seen = Observation.CLEAN;
        while (check.verdict().isEmpty() && rerunner.spentBudget().isEmpty()) {
            boolean control = check.isControlNext();
            seen = rerunner.run(control ? bench.before : bench.after);
            check.record(seen);
            String side = control ? " without the fix" : " with the fix";
            String progress = against == null
                    ? check.after().runs() - check.after().failed() + " clean"
                    : Words.count(check.before().failed(), "failure") + " without it";
            console.inform("run " + rerunner.runs() + (against == null ? "" : side) + ": " + RerunOptions.describe(seen)
                    + "; " + progress + (check.goal() == Reruns.NEVER ? "" : ", of " + check.goal() + " needed"));
        }
        if (seen.kind() == Observation.Kind.NOT_RUN) {
            RerunOptions.showLastOutput(rerunner, console);
        }
    }

    private void print(Issue issue, Verification verification) {
        VerificationView view = new VerificationView(verification);
        console.print(
                () -> view.text() + "\n", () -> JsonWriter.document(json -> view.put(json.put("issue", issue.id()))));
    }
}
