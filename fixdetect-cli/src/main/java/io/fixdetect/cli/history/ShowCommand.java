package io.fixdetect.cli.history;

import io.fixdetect.StoredJobs;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.view.json.IssueJson;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.TestSummary;
import io.fixdetect.view.text.PlainText;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = {
            "Shows one issue or one test in full.",
            "An issue comes with its next step, its suspects and its latest trace."
        },
        footer = "  fixdetect show --store ci.db c2a6868a")
public final class ShowCommand implements Callable<Integer> {
    private static final int MOST_NAMED = 10;

    @Mixin
    private StoreOption store;

    @Parameters(paramLabel = "ISSUE", description = "An issue's id, or the name of a test, such as PoolTest.drains.")
    private String id;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        StoredJobs jobs = store.jobs();
        UsageException.check(() -> jobs.issue(StoreOption.wholeId(jobs, id)))
                .ifPresentOrElse(issue -> show(issue, jobs), () -> showTest(jobs));
        return ExitStatus.DONE;
    }

    private void showTest(StoredJobs jobs) {
        JobStatus status = JobStatus.of(jobs.analysis(UnaryOperator.identity()));
        List<TestSummary> found = id.isBlank() ? List.of() : TestSummary.named(id, status.matching());
        if (found.size() > 1) {
            throw new UsageException(id + " fits " + found.size() + " tests, so name one of them: "
                    + Words.some(
                            found.stream()
                                    .map(one -> one.test().value())
                                    .sorted()
                                    .toList(),
                            MOST_NAMED));
        }
        TestSummary test = found.stream()
                .findFirst()
                .or(() -> Optional.of(id)
                        .filter(name -> !name.isBlank())
                        .map(TestId::new)
                        .filter(name -> jobs.query(all -> jobs.names().stream()
                                .anyMatch(job -> all.of(job).hasTest(name))))
                        .map(name -> new TestSummary(name, List.of())))
                .orElseThrow(() -> new UsageException("there is no issue " + id
                        + ", and no test of that name has failed on the main branch; 'fixdetect status' lists both"));
        console.print(() -> PlainText.of(test), () -> IssueJson.of(test));
    }

    private void show(Issue issue, StoredJobs jobs) {
        Settings settings = jobs.job(
                        issue.jobs().isEmpty()
                                ? jobs.names().get(0)
                                : issue.jobs().get(0).job())
                .settings();
        console.print(() -> PlainText.of(issue, settings), () -> IssueJson.of(issue, settings));
    }
}
