package io.fixdetect.cli.rerun;

import io.fixdetect.StoredDetector;
import io.fixdetect.causal.Bisection;
import io.fixdetect.cli.common.ConfidenceOption;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.cli.git.LocalFiles;
import io.fixdetect.cli.git.Worktrees;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.experiment.Observation;
import io.fixdetect.experiment.Watch;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bisect",
        description = {
            "Finds the commit that introduced a flaky failure.",
            "It runs the tests many times, in temporary Git worktrees."
        },
        customSynopsis = {
            "fixdetect bisect --store=STORE ISSUE --good=REV --reports=GLOB [OPTIONS] -- COMMAND...",
            "       fixdetect bisect --test=NAME --good=REV --reports=GLOB [OPTIONS] -- COMMAND..."
        },
        footer = {
            "  fixdetect bisect --test 'shop.PoolTest#drains' --good v1.4 \\",
            "      --reports target/surefire-reports -- mvn -q test -Dtest=PoolTest"
        })
public final class BisectCommand implements Callable<Integer> {
    /** A commit whose tests fail by other issues so many times in a row is of no use. */
    private static final int MOST_HIDDEN = 10;

    @Mixin
    private StoreOption stored;

    @Parameters(
            paramLabel = "[ISSUE] COMMAND",
            description = "With a store, the issue's id: only its own failures then count, and the result is stored. "
                    + RerunOptions.COMMAND)
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--good",
            required = true,
            paramLabel = "REV",
            description = "A revision from before the failure. That is checked too.")
    private String good;

    @Option(names = "--bad", paramLabel = "REV", description = "A revision that has the failure (default: HEAD).")
    private String bad = "HEAD";

    @Option(names = "--first-parent", description = "Takes each merged branch as one commit.")
    private boolean firstParent;

    @Mixin
    private RerunOptions reruns;

    @Mixin
    private ConfidenceOption confidence;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        boolean ofIssue =
                stored.isGiven() || (stored.isKnown() && reruns.tests().isEmpty());
        if (ofIssue ? words.isEmpty() : reruns.tests().isEmpty()) {
            throw new UsageException("name what to look for, with --store FILE ISSUE or with --test NAME");
        }
        if (!ofIssue) {
            return statusOf(bisect(Watch.ofTests(reruns.tests()), words, Settings.DEFAULT));
        }
        StoreOption.InJob found = stored.inOneJob(words.get(0));
        StoredDetector store = found.detector();
        Issue issue = found.issue();
        Watch watch = Watch.ofIssue(issue, reruns.tests().isEmpty() ? issue.tests() : reruns.tests(), store::issueOf)
                .namingBy(report -> store.query(history -> history.withStoredNames(report)));
        BisectResult result = bisect(watch, words.subList(1, words.size()), store.settings());
        Optional<Decision> experiment = result.asExperiment(issue.id());
        if (experiment.isPresent()) {
            long number =
                    UsageException.check(() -> store.decide(experiment.get())).number();
            console.inform("stored as an experiment on " + issue.id() + ", decision " + number);
        }
        return statusOf(result);
    }

    private static int statusOf(BisectResult result) {
        return result.outcome() == BisectResult.Outcome.FOUND ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
    }

    private BisectResult bisect(Watch watch, List<String> command, Settings settings) throws IOException {
        TestCommand.Plan plan = reruns.plan(command);
        Checkout checkout = Checkout.around(reruns.folder());
        List<Checkout.Node> commits =
                checkout.range(checkout.commitOf(good), checkout.commitOf(bad), firstParent, Bisection.MOST_COMMITS);
        Bisection search =
                new Bisection(commits.stream().map(Checkout.Node::parents).toList());
        double level = confidence.orThatOf(settings);
        console.inform(
                "searching " + Words.count(commits.size() - 1, "commit") + "; the bad one runs first, until it fails");
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            Worktrees worktrees = new Worktrees(checkout, LocalFiles.of(checkout, command), scratch);
            Rerunner rerunner = new Rerunner(plan, watch, scratch, console::warn);
            String stop = search(search, commits, level, worktrees, rerunner);
            BisectResult result =
                    new BisectResult(search, commits, level, rerunner.command().runs(), stop);
            console.print(result::text, result::json);
            return result;
        }
    }

    /** Returns what stopped it early, or the empty string. */
    private String search(
            Bisection search, List<Checkout.Node> commits, double level, Worktrees worktrees, Rerunner rerunner)
            throws IOException {
        int hidden = 0;
        while (!search.isSettled(level)) {
            if (rerunner.command().spentBudget().isPresent()) {
                return rerunner.command().spentBudget().get();
            }
            int commit = search.next();
            Observation seen = rerunner.run(worktrees.at(commits.get(commit).id()));
            hidden = seen.kind() == Observation.Kind.OTHER_ISSUE ? hidden + 1 : 0;
            String line = "run " + rerunner.command().runs() + " at "
                    + Words.commit(commits.get(commit).id()) + ": " + RerunOptions.describe(seen);
            if (seen.kind() == Observation.Kind.CLEAN || seen.kind() == Observation.Kind.OCCURRED) {
                search.record(commit, seen.kind() == Observation.Kind.OCCURRED);
                console.inform(line + BisectResult.lead(search, commits));
            } else if (hidden % MOST_HIDDEN != 0) {
                console.inform(line);
            } else if (search.runsWith(0).failed() > 0) {
                search.skip(commit);
                console.inform(line + "; that commit is left out");
            } else {
                rerunner.command().showLastOutput(worktrees.leftOut(), console);
                return "the tests of the bad commit " + RerunOptions.describe(seen);
            }
        }
        return "";
    }
}
