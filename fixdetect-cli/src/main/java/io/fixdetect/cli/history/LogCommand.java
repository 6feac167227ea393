package io.fixdetect.cli.history;

import static java.util.Objects.requireNonNull;

import io.fixdetect.StoredJobs;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.model.Decision;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.json.LogJson;
import io.fixdetect.view.text.LogText;
import io.fixdetect.view.text.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "log",
        description = "Lists the announced changes of state, and the decisions.",
        footer = "  fixdetect log --store ci.db")
public final class LogCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        StoredJobs jobs = store.jobs();
        Map<JobName, List<Logged<Transition>>> announcements = new LinkedHashMap<>();
        Map<JobName, List<Logged<Decision>>> decisions = new LinkedHashMap<>();
        for (JobName job : jobs.names()) {
            announcements.put(job, jobs.job(job).announcements());
            decisions.put(job, jobs.job(job).decisions());
        }
        WaitingBuilds.note(jobs, console);
        console.print(
                () -> jobs.names().stream()
                        .map(job -> (jobs.names().size() == 1 ? "" : Printable.line("Job " + job) + "\n")
                                + LogText.of(
                                        requireNonNull(announcements.get(job)), requireNonNull(decisions.get(job))))
                        .collect(Collectors.joining("\n")),
                () -> LogJson.of(announcements, decisions));
        return ExitStatus.DONE;
    }
}
