package io.jenkins.plugins.fixdetect.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.model.Job;
import hudson.model.Run;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobFolder;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.logging.Logger;

/** The finished builds of one job that its history lacks. The store says which those are, so any pass can resume. */
final class Backlog {
    private static final Logger LOGGER = Logger.getLogger(Backlog.class.getName());

    /** Holds what the job was like when it last had no backlog, so that a pass over all jobs opens few stores. */
    private static final String CAUGHT_UP = "caught-up.txt";

    /** Is there from a request to read all builds again until that is done, so that a restart does not end it. */
    private static final String AGAIN = "import-again";

    /** It rests as long as it works, so it takes half of one core at most. */
    private static final int REST_PER_WORK = 1;

    /** A job without a history is left alone if so many of its latest builds have no results. */
    private static final int BUILDS_SAMPLED = 20;

    private final Job<?, ?> job;
    private final RecordingStatus progress;

    Backlog(Job<?, ?> job) {
        this.job = job;
        progress = RecordingStatus.of(job);
    }

    /** Has the next pass read the builds that are recorded already once more, by today's rules for variants. */
    void askToReadAgain() {
        try {
            JenkinsPluginFiles.write(
                    job.getRootDir().toPath(),
                    AGAIN,
                    UUID.randomUUID().toString().getBytes(UTF_8));
        } catch (IOException e) {
            RecordingStatus.failed(job, 0, e);
        }
    }

    /** Differs for each request. */
    private Optional<String> requestToReadAgain() {
        return JsonFiles.read(job.getRootDir().toPath(), AGAIN, text -> text);
    }

    void work() throws InterruptedException {
        try {
            BuildRecorder recording = new BuildRecorder(job);
            Optional<String> request = requestToReadAgain();
            boolean again = request.isPresent();
            if (again) {
                JobVariants.takeCellsApart(job);
            }
            String state = state(recording);
            if (!again && progress.getProblem().isEmpty() && isCaughtUp(state)) {
                return;
            }
            List<Integer> numbers = JobFolder.steadily(job, () -> numbersWithin(recording));
            if (!recording.history().exists() && !mayHaveResults(numbers)) {
                return;
            }
            boolean anyRunning = numbers.removeIf(this::isRunning);
            Predicate<Integer> recorded = recording.recorded();
            numbers.removeIf(number -> !again && recorded.test(number) && !recording.isPending(number));
            if (recordAll(recording, numbers)) {
                finish(recording, anyRunning ? "" : state);
            }
            // A build that cannot be read must not have all the others read again and again.
            if (again && isWanted() && request.equals(requestToReadAgain())) {
                Files.delete(JsonFiles.path(job.getRootDir().toPath(), AGAIN));
            }
        } catch (IOException | RuntimeException e) {
            RecordingStatus.failed(job, 0, e);
        } finally {
            progress.importing(0, 0);
        }
    }

    boolean isWanted() {
        return !JobFolder.isDeleted(job) && TrackedJobs.isOn(job);
    }

    /** All that decides what the history should hold. */
    private String state(BuildRecorder recording) {
        JobSettings own = JobSettings.of(job);
        return job.getNextBuildNumber() + " " + depth(recording) + " " + own.settings() + " " + own.retention() + " "
                + own.getReferenceJob() + " " + recording.history().exists();
    }

    private boolean isCaughtUp(String state) throws IOException {
        Path file = job.getRootDir().toPath().resolve(JenkinsPluginFiles.FOLDER).resolve(CAUGHT_UP);
        return Files.exists(file) && Files.readString(file).equals(state);
    }

    /** Of a side branch only the latest build is shown, and older ones would be judged by today's history. */
    private static int depth(BuildRecorder recording) {
        return Math.min(
                recording.isSideBranch() ? 1 : Integer.MAX_VALUE,
                GlobalSettings.get().getImportDepth());
    }

    /** Oldest first. A build that is pending is never too old. */
    private List<Integer> numbersWithin(BuildRecorder recording) {
        String[] names = job.getBuildDir().list((folder, name) -> name.matches("[1-9]\\d{0,8}"));
        List<Integer> newestFirst = Arrays.stream(names == null ? new String[0] : names)
                .map(Integer::valueOf)
                .sorted(Comparator.reverseOrder())
                .toList();
        List<Integer> numbers = new ArrayList<>();
        for (int age = newestFirst.size() - 1; age >= 0; age--) {
            boolean recent = age < depth(recording)
                    && (recording.isSideBranch() || !recording.isOfSideBranch(newestFirst.get(age)));
            if (recent || (age < depth(recording) + BUILDS_SAMPLED && recording.isPending(newestFirst.get(age)))) {
                numbers.add(newestFirst.get(age));
            }
        }
        return numbers;
    }

    private boolean mayHaveResults(List<Integer> numbers) {
        return numbers.subList(Math.max(0, numbers.size() - BUILDS_SAMPLED), numbers.size()).stream()
                .anyMatch(new BuildReader(job)::mayHaveResults);
    }

    /** A running build is always in memory, so none has to be loaded to find out. */
    private boolean isRunning(int number) {
        return new BuildReader(job).inMemory(number).filter(Run::isLogUpdated).isPresent();
    }

    /** Returns whether all are recorded. */
    private boolean recordAll(BuildRecorder recording, List<Integer> numbers) throws InterruptedException {
        boolean all = true;
        for (int i = 0; i < numbers.size(); i++) {
            if (!isWanted()) {
                return false;
            }
            progress.importing(i, numbers.size());
            int number = numbers.get(i);
            long start = System.nanoTime();
            try {
                // It may have been discarded since it was listed.
                if (JobFolder.steadily(job, () -> Files.isDirectory(new BuildReader(job).folderOf(number)))) {
                    recording.record(number, warning -> LOGGER.fine(warning::toString));
                }
            } catch (IOException | RuntimeException e) {
                // One build that cannot be read must not keep out the rest.
                all = false;
                RecordingStatus.failed(job, number, e);
            }
            TimeUnit.NANOSECONDS.sleep(REST_PER_WORK * (System.nanoTime() - start));
        }
        return all;
    }

    private void finish(BuildRecorder recording, String state) throws IOException {
        if (recording.history().exists()) {
            recording.history().applySettings();
            recording.history().publish();
        }
        JenkinsPluginFiles.write(job.getRootDir().toPath(), CAUGHT_UP, state.getBytes(UTF_8));
        progress.caughtUp();
    }
}
