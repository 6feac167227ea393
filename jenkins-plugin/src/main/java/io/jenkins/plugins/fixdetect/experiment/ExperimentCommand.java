package io.jenkins.plugins.fixdetect.experiment;

import hudson.FilePath;
import hudson.model.Job;
import io.fixdetect.ingest.results.BisectJson;
import io.fixdetect.ingest.results.VerificationJson;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Verification;
import io.fixdetect.view.text.VerificationText;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.AgentGit;
import io.jenkins.plugins.fixdetect.recording.CommandFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Has the command line carry out an {@link Experiment} in a checkout, and stores what it finds. The result comes from the
 * process that is started here, so no other build has a way to hand one in.
 */
record ExperimentCommand(
        Job<?, ?> job,
        Experiment experiment,
        RerunSettings settings,
        AgentCommandLine agent,
        AgentGit git,
        Consumer<String> progress) {
    /** How far a search goes back if the history knows no commit from before the failure. */
    private static final int COMMITS_FURTHER_BACK = 100;

    /** Returns it with its result. */
    Experiment run() throws IOException, InterruptedException {
        return experiment.kind() == Experiment.Kind.VERIFY ? verify() : bisect();
    }

    /** Returns its JSON. */
    private String command(String name, List<String> options) throws IOException, InterruptedException {
        FilePath store = agent.temporaryFile("ci.db");
        new JobHistory(job).copyTo(store);
        List<String> arguments = new ArrayList<>(List.of(
                name,
                experiment.issue(),
                "--store=" + store.getRemote(),
                "--dir=./" + CommandFolder.of(job),
                "--format=json",
                "--max-runs=" + settings.getMaxRuns(),
                "--max-time=" + settings.getMaxMinutes() + "m",
                "--timeout=" + settings.getMaxMinutes() + "m"));
        arguments.addAll(options);
        RerunSettings.split(settings.getReports()).forEach(reports -> arguments.add("--reports=" + reports));
        arguments.add("--");
        arguments.addAll(AgentCommandLine.inShell(settings.getCommand(), git.launcher()));
        return agent.run(arguments, progress);
    }

    private Experiment verify() throws IOException, InterruptedException {
        String json = command("verify", List.of("--revision=" + experiment.commit(), "--until-fixed"));
        Verification result = VerificationJson.read("the result", json).verification();
        if (!result.code().commit().equals(experiment.commit())) {
            throw new IOException("the result is of another commit");
        }
        if (result.after().runs() + result.before().runs() == 0) {
            return experiment.endedWith(new VerificationText(result).text());
        }
        store(new Decision.Verify(experiment.issue(), result));
        progress.accept(new VerificationText(result).why());
        // The issue's page has the rest from the history.
        return experiment.endedWith(new VerificationText(result).headline() + ".");
    }

    private Experiment bisect() throws IOException, InterruptedException {
        int back = experiment.looksFurtherBack() ? COMMITS_FURTHER_BACK : 0;
        String good = git.run("rev-list", "--first-parent", "--max-count=" + (back + 1), experiment.goodCommit())
                .lines()
                .reduce(experiment.goodCommit(), (newer, older) -> older);
        if (good.equals(experiment.commit())) {
            return experiment.endedWith("It has failed since the repository's first commit.");
        }
        BisectJson result =
                BisectJson.read(command("bisect", List.of("--good=" + good, "--bad=" + experiment.commit())));
        Optional<Decision> found = result.asExperiment(experiment.issue());
        if (found.isPresent()) {
            store(found.get());
        }
        return result.foundOlder()
                ? experiment
                        .withFailureIn(good)
                        .endedWith(Words.commit(good) + " has the failure too. Another search will start "
                                + COMMITS_FURTHER_BACK + " commits before that.")
                : experiment.endedWith(result.summary());
    }

    private void store(Decision result) throws IOException {
        if (!new ExperimentFiles(job).awaits(experiment)) {
            throw new IOException("its result is no longer waited for");
        }
        new JobHistory(job).write(store -> store.decide(result));
    }
}
