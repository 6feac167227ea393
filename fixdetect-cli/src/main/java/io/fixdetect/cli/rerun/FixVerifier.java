package io.fixdetect.cli.rerun;

import static java.util.stream.Collectors.joining;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.git.Worktree;
import io.fixdetect.cli.git.Worktrees;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Observation;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Verdict;
import io.fixdetect.view.text.WeakeningText;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Runs the fixed code against its controls until there is a verdict.
 *
 * <p>A control that does not fail may hold the fix already, as when that has several commits, so the next one takes over.
 * That adds no error: a control is left only before its first failure, and the check then starts anew.
 */
final class FixVerifier {
    private static final int RUNS_BEFORE_NEXT_CONTROL = 10;

    /** A failure of one run in ten has shown by then, nineteen times in twenty. */
    private static final int RUNS_BEFORE_HINT = 30;

    private final FixAndControls fixAndControls;
    private final Rerunner rerunner;
    private final double confidence;
    private final Console console;
    private final @Nullable Worktrees worktrees;
    private final Worktree fixed;
    private Observation last = Observation.CLEAN;
    private int otherIssues;
    private boolean confirmed;
    private boolean weakened;

    FixVerifier(
            FixAndControls fixAndControls, Rerunner rerunner, ScratchFolder scratch, double confidence, Console console)
            throws IOException {
        this.fixAndControls = fixAndControls;
        this.rerunner = rerunner;
        this.confidence = confidence;
        this.console = console;
        if (fixAndControls.source().isEmpty()) {
            worktrees = null;
            fixed = Worktree.own(fixAndControls.folder());
        } else {
            FixAndControls.Source source = fixAndControls.source().get();
            String commit = fixAndControls.fixed().commit();
            worktrees = new Worktrees(source.checkout(), source.files(), scratch);
            fixed = fixAndControls.fixed().modified() ? worktrees.ofUncommitted(commit) : worktrees.at(commit);
        }
    }

    /**
     * Takes a remark for the result's detail, or the empty string.
     *
     * @param untilFixed whether to go on after a confirmation, until the reruns make the issue FIXED in the store
     */
    Verification run(Issue issue, String remark, StoredDetector store, boolean untilFixed) throws IOException {
        if (worktrees == null || fixAndControls.controls().isEmpty()) {
            FixCheck check = FixCheck.againstHistory(FixCheck.historyOf(issue), confidence);
            console.warn("these runs can refute the fix, but not confirm it: " + fixAndControls.whyNoControl());
            run(check, fixed, false);
            return result(check, "", remark);
        }
        for (int next = 1; ; next++) {
            String control = fixAndControls.controls().get(next - 1);
            boolean hasNext = next < fixAndControls.controls().size();
            FixCheck check = FixCheck.againstControl(confidence);
            console.inform("comparing with " + Words.commit(control) + "; the fix is confirmed if that fails "
                    + Words.count(check.goal(), "time") + ", and the fixed code never");
            Worktree without = worktrees.at(control);
            run(check, without, hasNext);
            if (check.verdict().equals(Optional.of(Verdict.CONFIRMED))) {
                if (untilFixed) {
                    Verification soFar = result(check, control, remark);
                    goOn(check, without, store.query(history -> history.controlFailuresNeeded(issue.id(), soFar)));
                }
                List<Commit> commits = fixAndControls.commitsSince(control);
                String weakening = store.query(history -> history.weakening(issue.id(), commits))
                        .map(found -> WeakeningText.describe(found) + ", and a weakened test proves no fix")
                        .orElse("");
                // Reruns cannot tell a weakened test from a fix, so no script may take them for one.
                weakened = !weakening.isEmpty();
                return result(check, control, remark, weakening);
            }
            boolean undecided = check.verdict().orElse(Verdict.INCONCLUSIVE) == Verdict.INCONCLUSIVE;
            if (!hasNext
                    || !undecided
                    || check.before().failed() > 0
                    || rerunner.command().spentBudget().isPresent()) {
                return result(check, control, remark);
            }
            console.inform(
                    "the failure has not shown at " + Words.commit(control) + ", so an earlier commit takes over");
        }
    }

    private void goOn(FixCheck check, Worktree control, OptionalInt needed) throws IOException {
        confirmed = true;
        if (needed.isEmpty()) {
            console.warn(
                    "the fix is confirmed, but more reruns cannot make the issue FIXED. That takes all of its tests, and"
                            + " committed code whose changes from the control all came after its last failure");
            return;
        }
        if (needed.getAsInt() > check.before().failed()) {
            console.inform("the fix is confirmed; the issue is FIXED if the code without it fails "
                    + Words.count(needed.getAsInt(), "time") + " in all, and the fixed code never");
        }
        check.continueTo(needed.getAsInt());
        run(check, control, false);
    }

    /** A confirmation stands if the runs after it are cut short. */
    private Verdict verdictOf(FixCheck check) {
        Verdict verdict = check.verdict().orElse(Verdict.INCONCLUSIVE);
        if (verdict == Verdict.CONFIRMED || (confirmed && verdict == Verdict.INCONCLUSIVE)) {
            // A weakened test passes whether or not the fault is gone.
            return weakened ? Verdict.INCONCLUSIVE : Verdict.CONFIRMED;
        }
        return verdict;
    }

    private void run(FixCheck check, Worktree control, boolean mayLeave) throws IOException {
        boolean controlled = !fixAndControls.controls().isEmpty();
        while (check.verdict().isEmpty() && rerunner.command().spentBudget().isEmpty()) {
            if (mayLeave && check.before().failed() == 0 && check.before().runs() >= RUNS_BEFORE_NEXT_CONTROL) {
                return;
            }
            boolean isControl = check.isControlNext();
            last = rerunner.run(isControl ? control : fixed);
            check.record(last);
            otherIssues += last.kind() == Observation.Kind.OTHER_ISSUE ? 1 : 0;
            String side = isControl ? " without the fix" : " with the fix";
            String progress = "; " + Words.count(check.before().failed(), "failure") + " without it, of " + check.goal()
                    + " needed";
            console.inform("run " + rerunner.command().runs() + (controlled ? side : " of " + check.goal()) + ": "
                    + RerunOptions.describe(last) + (controlled ? progress : ""));
            if (isControl
                    && last.kind() == Observation.Kind.CLEAN
                    && check.before().equals(new Tally(0, RUNS_BEFORE_HINT))) {
                console.warn("the failure has not shown in " + RUNS_BEFORE_HINT
                        + " runs without the fix, and nothing can be confirmed until it does."
                        + " If it needs the other tests or the load of CI, stop and use a command that has those");
            }
        }
    }

    private Verification result(FixCheck check, String control, String... remarks) throws IOException {
        if (last.kind() == Observation.Kind.NOT_RUN || last.kind() == Observation.Kind.FAILED_OTHERWISE) {
            rerunner.command().showLastOutput(worktrees == null ? List.of() : worktrees.leftOut(), console);
        }
        return new Verification(
                verdictOf(check),
                check.after(),
                check.before(),
                confidence,
                fixAndControls.against(control),
                detail(check, remarks),
                Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }

    /** What cut the runs short, and what a reader of the result would otherwise take for granted. */
    private String detail(FixCheck check, String... remarks) {
        Verdict verdict = verdictOf(check);
        List<String> parts = new ArrayList<>();
        parts.add(
                check.verdict().isPresent()
                        ? check.detail()
                        : rerunner.command().spentBudget().orElseThrow());
        parts.add(verdict == Verdict.INCONCLUSIVE ? fixAndControls.whyNoControl() : "");
        if (verdict == Verdict.CONFIRMED && check.before().failed() < check.goal()) {
            parts.add("it takes " + Words.count(check.goal(), "failure") + " without the fix to make the issue FIXED");
        }
        parts.addAll(List.of(remarks));
        if (verdict == Verdict.CONFIRMED && otherIssues > 0) {
            parts.add("other issues failed " + Words.count(otherIssues, "run") + ", which did not count");
        }
        if (verdict == Verdict.CONFIRMED && rerunner.command().reportsNeverVaried()) {
            parts.add("every run wrote the same report, byte for byte, so check that none came from a cache");
        }
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("; "));
    }
}
