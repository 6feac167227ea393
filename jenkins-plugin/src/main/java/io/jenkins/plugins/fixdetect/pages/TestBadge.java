package io.jenkins.plugins.fixdetect.pages;

import hudson.Extension;
import hudson.Util;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.model.listeners.RunListener;
import hudson.tasks.junit.CaseResult;
import hudson.tasks.junit.TestAction;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.history.StoredNames;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.view.text.Printable;
import io.jenkins.plugins.fixdetect.history.BuildRecord;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The verdict beside a failed test in the JUnit plugin's pages, with a link to its issue. */
@Restricted(NoExternalUse.class)
public final class TestBadge extends TestAction {
    private final BuildRecord.Failure failure;
    private final String url;

    private TestBadge(BuildRecord.Failure failure, Job<?, ?> reference) {
        this.failure = failure;
        url = failure.issue().isEmpty() ? "" : reference.getUrl() + JobAction.URL + "/issue/" + failure.issue() + "/";
    }

    /** The class that Jenkins shows may be a display name, in whose place the history has the suite. */
    static Stream<String> idsOf(CaseResult result) {
        return Stream.of(result.getClassName(), result.getSuiteResult().getName())
                .map(owner -> JenkinsSuite.testId(Util.fixNull(owner), Util.fixNull(result.getName())))
                .map(test -> Printable.line(StoredNames.mask(test).value()));
    }

    public String getText() {
        return failure.summary() + (failure.variant().isEmpty() ? "" : " (" + failure.variant() + ")");
    }

    public String getColor() {
        return switch (failure.verdict()) {
            case KNOWN_FLAKY, MUTED, ALREADY_BROKEN -> "warning";
            case NEW, BROKEN, REOPENED, NEW_FLAKE -> "error";
        };
    }

    /** From Jenkins' root; empty if the main branch has no such issue. */
    public String getUrl() {
        return url;
    }

    @Override
    public @Nullable String getIconFileName() {
        return null;
    }

    @Override
    public @Nullable String getDisplayName() {
        return null;
    }

    @Override
    public @Nullable String getUrlName() {
        return null;
    }

    /** The JUnit plugin saves this with the build, so it has no data: it reads the build's record when it is shown. */
    public static final class Source extends TestResultAction.Data {
        private transient volatile @Nullable SoftReference<Map<String, List<BuildRecord.Failure>>> cached;

        @Override
        @SuppressWarnings("deprecation")
        public List<TestBadge> getTestAction(hudson.tasks.junit.TestObject object) {
            if (!(object instanceof CaseResult result) || result.getRun() == null) {
                return List.of();
            }
            Job<?, ?> job = result.getRun().getParent();
            Job<?, ?> owner = TrackedJobs.ownerOf(job);
            Map<String, List<BuildRecord.Failure>> byTest =
                    failuresIn(new BuildReader(owner).folderOf(result.getRun().getNumber()));
            List<BuildRecord.Failure> failures = idsOf(result)
                    .filter(byTest::containsKey)
                    .limit(1)
                    .flatMap(test -> byTest.getOrDefault(test, List.of()).stream())
                    .filter(failure -> owner.equals(job) || (failure.variant() + ',').startsWith(job.getName() + ','))
                    .filter(failure -> result.isFailed() || failure.passedOnRetry())
                    .toList();
            return failures.isEmpty() || !TrackedJobs.isOn(owner)
                    ? List.of()
                    : BuildAction.readableReference(owner).stream()
                            .flatMap(reference -> failures.stream().map(failure -> new TestBadge(failure, reference)))
                            .toList();
        }

        private Map<String, List<BuildRecord.Failure>> failuresIn(Path buildFolder) {
            SoftReference<Map<String, List<BuildRecord.Failure>>> reference = cached;
            Map<String, List<BuildRecord.Failure>> known = reference == null ? null : reference.get();
            if (known != null) {
                return known;
            }
            return BuildRecord.in(buildFolder).map(this::remember).orElse(Map.of());
        }

        private Map<String, List<BuildRecord.Failure>> remember(BuildRecord record) {
            Map<String, List<BuildRecord.Failure>> byTest =
                    record.getFailures().stream().collect(Collectors.groupingBy(BuildRecord.Failure::test));
            cached = new SoftReference<>(byTest);
            return byTest;
        }
    }

    /** Runs before the listener that saves and records the build. */
    @Extension(ordinal = 1)
    public static final class Attacher extends RunListener<Run<?, ?>> {
        @Override
        public void onCompleted(Run<?, ?> run, TaskListener listener) {
            TestResultAction results = run.getAction(TestResultAction.class);
            if (results != null && TrackedJobs.isOn(TrackedJobs.ownerOf(run.getParent()))) {
                results.addData(new Source());
            }
        }
    }
}
