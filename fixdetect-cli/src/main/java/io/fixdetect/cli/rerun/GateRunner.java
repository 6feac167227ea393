package io.fixdetect.cli.rerun;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.cli.git.LocalFiles;
import io.fixdetect.cli.git.Worktree;
import io.fixdetect.cli.git.Worktrees;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.history.StoredNames;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the tests that the gate asks for: in the user's own folder, or in a worktree of the base. */
final class GateRunner implements TestRunner {
    private static final int MOST_NAMED = 3;

    private final Path folder;
    private final ScratchFolder scratch;
    private final Console console;
    private final TestCommand command;
    private final Optional<String> recordedBase;
    private Optional<String> base;
    private @Nullable Worktrees worktrees;
    private boolean wide;
    private boolean cannotStart;

    GateRunner(
            TestCommand command,
            Path folder,
            Optional<String> base,
            Optional<String> recordedBase,
            ScratchFolder scratch,
            Console console) {
        this.command = command;
        this.folder = folder;
        this.base = base;
        this.recordedBase = recordedBase;
        this.scratch = scratch;
        this.console = console;
    }

    @Override
    public boolean mayRun() {
        return !cannotStart && command.spentBudget().isEmpty();
    }

    String whyStopped() {
        return command.spentBudget().orElse("the command cannot be run");
    }

    @Override
    public Base base() {
        return base.isEmpty() ? Base.NONE : base.equals(recordedBase) ? Base.RECORDED : Base.UNRECORDED;
    }

    /** The first results are worth recording whatever goes wrong here, so that only gives a run without a report. */
    @Override
    public Optional<Report> run(List<TestId> tests, boolean onBase) throws IOException {
        if (command.runs() == 0) {
            FirstReports.restoreAtEnd(command.plan().reports(), folder, scratch);
        }
        try {
            return run(tests, onBase, onBase ? baseTree() : Worktree.own(folder));
        } catch (InterruptedIOException interrupted) {
            throw interrupted;
        } catch (IOException e) {
            console.warn(String.valueOf(e.getMessage()));
            base = onBase ? Optional.empty() : base;
            cannotStart = !onBase;
            return Optional.empty();
        }
    }

    private Optional<Report> run(List<TestId> tests, boolean onBase, Worktree tree) throws IOException {
        console.inform("run " + (command.runs() + 1)
                + (onBase ? ", without the change, at " + Words.commit(base.orElseThrow()) : "") + ": "
                + Words.some(
                        tests.stream()
                                .map(test -> StoredNames.mask(test).value())
                                .toList(),
                        MOST_NAMED));
        TestCommand.Run run = command.run(tree, tests, wide);
        List<TestRun> results = run.report().stream()
                .flatMap(report -> report.runs().stream())
                .filter(one -> one.result() != Result.SKIPPED)
                .toList();
        Set<TestId> ran = results.stream().map(TestRun::test).collect(Collectors.toSet());
        boolean lacksTests = !tests.stream()
                .allMatch(test -> ran.contains(test)
                        || (test.isWholeClass() && ran.stream().anyMatch(test::guards)));
        if (!run.trouble().isEmpty() || lacksTests) {
            console.warn("run " + command.runs() + ": "
                    + (run.trouble().isEmpty() ? "its reports lack some of these tests" : run.trouble()));
            command.showLastOutput(onBase ? requireNonNull(worktrees).leftOut() : List.of(), console);
            wide |= !onBase && !run.timedOut();
        }
        if (lacksTests || results.stream().anyMatch(one -> one.result() != Result.PASSED)) {
            command.keepLog();
        }
        return run.report();
    }

    private Worktree baseTree() throws IOException {
        if (worktrees == null) {
            Checkout checkout = Checkout.around(folder);
            worktrees = new Worktrees(
                    checkout,
                    LocalFiles.withoutGeneratedCode(checkout, command.plan().command()),
                    scratch);
        }
        return worktrees.at(base.orElseThrow());
    }
}
