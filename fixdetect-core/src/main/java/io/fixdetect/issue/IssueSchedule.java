package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.LOOKS_PER_BUILD;
import static io.fixdetect.parameters.IssueParameters.MOST_IDLE_BUILDS_AWAKE;

import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.CommitClaim;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.TestHistories;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateIndex;
import io.fixdetect.state.StateTable;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Says which issues a build must look at apart from those that fail in it: those that are due, and the sleeping ones
 * whose code it changes or whose tests stop or resume. No other can change its state, so old issues cost nothing.
 */
final class IssueSchedule {

    /**
     * When an issue is next looked at.
     *
     * @param since the build after which that was planned
     * @param fixedRunsPerBuild what the job expects each build until then to teach it
     */
    record Plan(int since, int due, double fixedRunsPerBuild) {
        static final Plan AWAKE = new Plan(0, 0, 0);

        boolean sleeps() {
            return due > since + 1;
        }
    }

    private final MainHistory history;
    private final Experience job;
    private final StateTable<RoaringBitmap> dueAt;
    private final StateIndex sleepers;

    IssueSchedule(JobState state, MainHistory history, Experience job) {
        this.job = job;
        this.history = history;
        dueAt = state.table("due", RoaringBitmap.class);
        sleepers = new StateIndex(state, "sleepers");
    }

    /** The serials of the issues that the latest build concerns. */
    RoaringBitmap concernedBy(ChangedFiles changes, List<String> stoppedOrResumedTests) {
        int build = history.builds().latest();
        RoaringBitmap serials = dueAt.find(build).orElseGet(RoaringBitmap::new);
        dueAt.remove(build);
        changes.paths().stream()
                .flatMap(path -> path.endings().stream())
                .forEach(ending -> serials.or(sleepers.get("path " + ending)));
        changes.claims().stream()
                .flatMap(claim -> claim.names().stream())
                .forEach(name -> serials.or(sleepers.get("name " + name)));
        stoppedOrResumedTests.forEach(test -> serials.or(sleepers.get("test " + test)));
        return serials;
    }

    /** Plans the next look at an issue that has taken in the latest build, and is one of so many. */
    void add(TrackedIssue issue, int issues) {
        int build = history.builds().latest();
        IssueStateMachine machine = issue.machine();
        machine.posterior().hold(job);
        int due = build + buildsUntilNextLook(issue, build, issues);
        machine.posterior().release();
        double runsPerBuild = build - machine.log().latestBuild() > MOST_IDLE_BUILDS_AWAKE
                ? 0
                : machine.log().runs() / (build + 1.0 - issue.head().firstFailure());
        issue.setPlan(new Plan(build, due, runsPerBuild * machine.posterior().fixedRunsPerCleanRun()));
        job.fallsAsleep(issue.plan().fixedRunsPerBuild);
        dueAt.get(due, RoaringBitmap::new).add(issue.serial());
        wakeUpKeys(issue).forEach(key -> sleepers.add(key, issue.serial()));
    }

    /** Comes before anything changes the issue's state or tests. */
    void remove(TrackedIssue issue) {
        Plan plan = issue.plan();
        int build = history.builds().latest();
        if (plan.due > build) {
            dueAt.find(plan.due).ifPresent(serials -> serials.remove(issue.serial()));
        }
        wakeUpKeys(issue).forEach(key -> sleepers.remove(key, issue.serial()));
        job.wakes(plan.fixedRunsPerBuild, build - plan.since);
        issue.setPlan(Plan.AWAKE);
    }

    private int buildsUntilNextLook(TrackedIssue issue, int build, int issues) {
        IssueStateMachine machine = issue.machine();
        // A build gives at most one clean run. Where builds give none for long, they are looked at ever less often.
        int idle = build - machine.log().latestBuild();
        long wait = issue.mayBeRegrouped() || issue.awaitsFirstRunOfChange()
                ? 1
                : machine.cleanRunsUntilNextLook(Math.max(1, issues / LOOKS_PER_BUILD));
        if (machine.weighsSideRuns()) {
            wait = Math.max(1, Math.round(wait / (1 + history.sideRuns().perMainBuild())));
        }
        if (idle > MOST_IDLE_BUILDS_AWAKE) {
            wait = Math.max(wait, idle / 2);
        }
        if (!issue.state().hasStopped()) {
            for (AffectedTest test : issue.tests()) {
                wait = test.isMissing() ? Math.min(wait, Math.max(1, test.buildsUntilGone(true))) : wait;
            }
        }
        return (int) wait;
    }

    private static Stream<String> wakeUpKeys(TrackedIssue issue) {
        if (!issue.plan().sleeps()) {
            return Stream.empty();
        }
        Set<String> paths =
                issue.machine().posterior().isSettled() && issue.weakening().isEmpty()
                        ? Set.of()
                        : new MentionedCode(issue.symptoms()).pathEndings();
        List<AffectedTest> tests = issue.state().hasStopped() ? List.of() : issue.tests();
        Stream<String> names = paths.isEmpty()
                ? Stream.empty()
                : tests.stream().flatMap(test -> CommitClaim.namesOf(test.test()).stream());
        return Stream.concat(
                Stream.concat(paths.stream().map(ending -> "path " + ending), names.map(name -> "name " + name)),
                tests.stream()
                        .map(test -> "test " + TestHistories.key(test.key().variant(), test.number())));
    }
}
