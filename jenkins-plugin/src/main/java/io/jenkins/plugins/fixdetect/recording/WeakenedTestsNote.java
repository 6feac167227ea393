package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Run;
import hudson.scm.ChangeLogSet;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.git.PatchReader;
import io.fixdetect.model.Build;
import io.fixdetect.model.Weakening;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.scm.RunWithSCM;
import tools.jackson.databind.json.JsonMapper;

/** The tests that a build's commits weaken. A change set has no patches, so Git is asked for them on the agent. */
final class WeakenedTestsNote {
    private static final Logger LOGGER = Logger.getLogger(WeakenedTestsNote.class.getName());
    private static final String FILE = "weakened.json";
    private static final int MOST_COMMITS = 50;

    private WeakenedTestsNote() {}

    static void note(Run<?, ?> run, AgentGit git) throws IOException, InterruptedException {
        Path folder = run.getRootDir().toPath();
        if (Files.exists(JsonFiles.path(folder, FILE))) {
            return;
        }
        List<Weakening> found = new ArrayList<>();
        for (String commit : commitsToTests(run)) {
            List<String> log = new ArrayList<>(
                    List.of("-c", "core.quotePath=false", "log", "--no-walk", "--no-color", "--find-renames", commit));
            log.addAll(PatchReader.LOG_OPTIONS);
            try {
                found.addAll(PatchReader.read(new StringReader(git.run(log.toArray(String[]::new))))
                        .weakeningsIn(commit));
            } catch (IOException noCheckout) {
                LOGGER.log(Level.FINE, noCheckout, () -> "Cannot read " + commit + " in " + run);
            }
        }
        if (!found.isEmpty()) {
            synchronized (WeakenedTestsNote.class) {
                JsonFiles.write(folder, FILE, JsonMapper.shared().writeValueAsString(found));
            }
        }
    }

    private static List<String> commitsToTests(Run<?, ?> run) {
        List<String> commits = new ArrayList<>();
        if (run instanceof RunWithSCM<?, ?> checkedOut) {
            for (ChangeLogSet<? extends ChangeLogSet.Entry> changes : checkedOut.getChangeSets()) {
                for (ChangeLogSet.Entry change : changes) {
                    String id = change.getCommitId();
                    if (id != null
                            && id.matches("[0-9a-f]{40,64}")
                            && change.getAffectedPaths().stream().anyMatch(RepoPaths::isTestCode)) {
                        commits.add(id);
                    }
                }
            }
        }
        return commits.subList(Math.max(0, commits.size() - MOST_COMMITS), commits.size());
    }

    static Build addTo(Build build, Path folder) {
        return JsonFiles.read(folder, FILE, text -> JsonMapper.shared().readValue(text, Weakening[].class))
                .map(found -> build.toBuilder()
                        .commits(build.commits().stream()
                                .map(commit -> commit.withWeakenings(Arrays.stream(found)
                                        .filter(weakening -> weakening.commit().equals(commit.id()))
                                        .toList()))
                                .toList())
                        .build())
                .orElse(build);
    }
}
