package io.fixdetect.issue;

import static io.fixdetect.parameters.GroupingParameters.MOST_CLEAN_RUNS_TO_REGROUP;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.SideRuns;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.TestStatus;
import io.fixdetect.model.Commit;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Weakening;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One issue of the main branch: turns each build into an exposure or none, and keeps the changes of state. Its
 * symptoms never change; regrouping makes a new one.
 *
 * <p>It has taken in the builds up to {@link #through}, and sleeps through those that cannot change its state. Whoever
 * needs it later first lets it {@link #catchUp}.
 */
public final class TrackedIssue {

    /** Shares of an exposure are fractions, whose sum may round to just under one. */
    private static final double WHOLE = 1 - 1e-9;

    /** Oldest first. */
    private final List<TrackedSymptom> symptoms;

    private final CuesAndRetries cues;
    private final IssueStateMachine machine;
    private int through;
    private IssueSchedule.Plan plan = IssueSchedule.Plan.AWAKE;

    /** The strongest cue, and the shares of an exposure, that have gathered since the last exposure. */
    private Cue cue = Cue.UNCHANGED;

    private double exposure;

    // These are made on demand.
    private transient @Nullable MentionedCode mentionedCode;
    private transient @Nullable Map<String, List<TrackedSymptom>> byGroup;

    private TrackedIssue(List<TrackedSymptom> symptoms, CuesAndRetries cues, IssueStateMachine machine) {
        this.symptoms = symptoms;
        this.cues = cues;
        this.machine = machine;
    }

    /** Starts at the first failure of the first of the symptoms. */
    public static TrackedIssue start(
            List<TrackedSymptom> symptoms, CuesAndRetries cues, Experience job, double confidence) {
        TrackedSymptom head = symptoms.get(0);
        double weight = symptoms.stream().mapToDouble(TrackedSymptom::weight).sum();
        int build = head.firstFailure();
        TrackedIssue issue = new TrackedIssue(
                List.copyOf(symptoms),
                cues,
                IssueStateMachine.afterFirstFailure(
                        confidence,
                        job,
                        Math.min(1, weight),
                        cues.retriesIn(build),
                        head.affected().first().lead(),
                        build));
        issue.through = build;
        return issue;
    }

    /** The symptom that gives it its id, title and events. */
    public TrackedSymptom head() {
        return symptoms.get(0);
    }

    public String id() {
        return head().id();
    }

    int serial() {
        return head().name().serial();
    }

    public List<TrackedSymptom> symptoms() {
        return symptoms;
    }

    List<TrackedSymptom> symptomsIn(String group) {
        // Most issues have one symptom, and a map for each would fill the memory in a storm.
        if (symptoms.size() == 1) {
            return head().group().equals(group) ? symptoms : List.of();
        }
        if (byGroup == null) {
            byGroup = symptoms.stream().collect(groupingBy(TrackedSymptom::group));
        }
        return byGroup.getOrDefault(group, List.of());
    }

    public List<AffectedTest> tests() {
        return symptoms.size() == 1
                ? head().affected().all()
                : symptoms.stream()
                        .flatMap(symptom -> symptom.affected().all().stream())
                        .toList();
    }

    public IssueStateMachine machine() {
        return machine;
    }

    public CuesAndRetries cues() {
        return cues;
    }

    public MentionedCode mentionedCode() {
        if (mentionedCode == null) {
            mentionedCode = new MentionedCode(symptoms);
        }
        return mentionedCode;
    }

    IssueSchedule.Plan plan() {
        return plan;
    }

    void setPlan(IssueSchedule.Plan next) {
        plan = next;
    }

    /** Whether its failures are enough, and recent enough, to be compared with those of others. */
    public boolean mayBeRegrouped() {
        return machine.log().failures() > 1 && machine.cleanRuns() <= MOST_CLEAN_RUNS_TO_REGROUP;
    }

    /** The next build is said to hold a fix. */
    public void claimFix() {
        cue = Cue.CLAIMED;
    }

    /** Takes in the builds that it has slept through, up to and with the given one. None of them touched its code. */
    void catchUp(int last, MainHistory history, Experience job) {
        if (through >= last) {
            return;
        }
        machine.posterior().hold(job);
        while (through < last) {
            int from = through + 1;
            int to = Math.min(last + 1, endOfSameBuilds(from, history));
            if (!history.builds().isOlderThan(from, lastFailure())) {
                addCleanBuilds(from, to, cue.and(history.builds().background(from)), history);
            }
            through = to - 1;
        }
        machine.posterior().release();
    }

    /** Where the builds end that can be taken in at once, since each would do just what the first does. */
    private int endOfSameBuilds(int from, MainHistory history) {
        int end = Math.max(from + 1, history.builds().nextMaybeOfOldCode(from));
        for (AffectedTest test : tests()) {
            TestStatus status = history.tests().statusIn(from, test.key().variant(), test.number());
            if (status == TestStatus.PASSED && (!machine.posterior().isSettled() || cue == Cue.CLAIMED)) {
                return from + 1;
            }
            if (status.compareTo(TestStatus.SKIPPED) >= 0 && !test.isGone()) {
                end = Math.min(end, history.builds().nextWhole(from) + 1);
            }
            end = Math.min(end, history.tests().nextChange(from, test.key().variant(), test.number()));
        }
        return end;
    }

    /** Takes in the latest build, in which some of the job's symptoms occurred, and concludes from it. */
    void add(
            ChangedFiles changes,
            Map<TrackedSymptom, List<Occurrence>> occurrences,
            MainHistory history,
            Experience job) {
        MainBuilds builds = history.builds();
        int build = builds.latest();
        List<Occurrence> own = symptoms.stream()
                .flatMap(symptom -> occurrences.getOrDefault(symptom, List.of()).stream())
                .toList();
        Cue now = cue.and(
                changes.paths().isEmpty()
                        ? changes.background()
                        : mentionedCode().cueOf(changes, tests()));
        if (!state().hasStopped() && !changes.commits().isEmpty()) {
            mentionedCode().weakeningIn(changes.commits()).ifPresent(found -> cues.note(build, found));
            boolean named = changes.claims().stream()
                    .anyMatch(claim -> !claim.names().isEmpty()
                            && tests().stream().map(AffectedTest::test).anyMatch(claim::namesTest));
            now = named ? Cue.CLAIMED : now;
        }
        machine.posterior().hold(job);
        if (own.isEmpty() && !builds.isOlderThan(build, lastFailure())) {
            addCleanBuilds(build, build + 1, now, history);
        } else if (!own.isEmpty()
                && fixBuild().filter(fix -> builds.isOlderThan(build, fix)).isEmpty()) {
            addFailures(own, occurrences, now, history);
        } else {
            // A failure on code from before the fix does not refute it; a pass on code from before a failure is no
            // news.
            symptoms.forEach(symptom -> symptom.count(occurrences.getOrDefault(symptom, List.of())));
        }
        through = build;
        conclude();
        machine.posterior().teach();
        machine.posterior().release();
    }

    /** Draws the conclusion from the builds that it has taken in, and from the reruns that were known by then. */
    public void conclude() {
        weighReruns();
        machine.conclude();
    }

    public void weighReruns() {
        int unfixed = cues.reruns().lastUnfixed(through);
        if (unfixed > lastFailure()) {
            machine.ruleOutFixUpTo(unfixed, cues.isClaimedBetween(unfixed, through));
        }
        cues.reruns().strongest(through, lastFailure(), cues::wasWeakenedIn).ifPresent(machine::weigh);
    }

    private void addFailures(
            List<Occurrence> own, Map<TrackedSymptom, List<Occurrence>> occurrences, Cue now, MainHistory history) {
        int build = history.builds().latest();
        for (TrackedSymptom symptom : symptoms) {
            List<Occurrence> some = occurrences.getOrDefault(symptom, List.of());
            Set<TestInVariant> failed = some.stream().map(Occurrence::where).collect(Collectors.toSet());
            for (AffectedTest test : symptom.affected().all()) {

                if (!failed.contains(test.key())) {
                    test.addBuilds(build, build + 1, history);
                    test.writeOffIfGone();
                }
            }
            int known = symptom.affected().all().size();
            symptom.count(some);
            symptom.affected().addFailures(some, history);
            mentionedCode = symptom.affected().all().size() == known ? mentionedCode : null;
        }
        cues.note(build, now);
        cues.note(build, Occurrence.mildestRetries(own));
        failed(build, now, cues.retriesIn(build));
    }

    private void addCleanBuilds(int from, int to, Cue now, MainHistory history) {
        cues.note(from, now);
        long clean = 0;
        long all = 0;
        for (AffectedTest test : tests()) {
            clean += test.addBuilds(from, to, history) ? test.weight() : 0;
            all += test.weight();
        }
        double share = areTestsGone() ? 0 : (double) clean / all;
        ranClean(from, now, share);
        takeSideRuns(from, history);
        if (share >= WHOLE && to > from + 1) {
            machine.passedSinceSettling(from + 1, to);
            through = to - 1;
        }
        for (int build = through + 1; build < to && share > 0; build++) {
            ranClean(build, Cue.UNCHANGED, share);
        }
    }

    /**
     * Takes in the side branches that were built before a main build, if that was a clean run. A branch that changes the
     * issue's code may hold a fix or a break of its own.
     */
    public void takeSideRuns(int build, MainHistory history) {
        if (machine.log().latestBuild() != build || !machine.weighsSideRuns()) {
            return;
        }
        for (SideRuns.Run run : history.sideRuns().before(build)) {
            boolean failed = run.failures().stream()
                    .anyMatch(failure -> symptomsIn(failure.group()).stream()
                            .anyMatch(symptom ->
                                    symptom.affected().find(failure.where()).isPresent()));
            if (run.fork() >= lastFailure()
                    && (failed
                            || tests().stream()
                                    .allMatch(test -> test.weight() == 0
                                            || run.passed(test.key(), test.number(), history.catalog())))
                    && !mentionedCode().isAmong(run.changedFiles())) {
                machine.ranOnSideBranch(run.fork(), failed);
            }
        }
    }

    public void failed(int build, Cue since, Retries retries) {
        // Failures without a trace all look alike, so their return says little about this cause.
        if (!head().affected().frames().isEmpty() && !machine.posterior().isOneOfAStorm()) {
            machine.posterior().get().rememberSilence();
        }
        machine.failed(build, cue.and(since), retries);
        cue = Cue.UNCHANGED;
        exposure = 0;
        through = build;
    }

    /** The share is that of the issue's failures which were in tests that now ran without it. */
    public void ranClean(int build, Cue since, double share) {
        cue = cue.and(since);
        exposure += share;
        through = build;
        if (exposure >= WHOLE) {
            machine.passed(build, cue);
            cue = Cue.UNCHANGED;
            exposure = Math.max(0, exposure - 1);
        }
    }

    /** Whether most of its failures were in tests that no longer run. */
    private boolean areTestsGone() {
        long lead = 0;
        for (AffectedTest test : tests()) {
            lead += test.isGone() ? test.weight() : -test.weight();
        }
        return lead > 0;
    }

    public int lastFailure() {
        return machine.log().buildOf(machine.log().lastFailure());
    }

    /** The likeliest build of a fix that is confirmed or being confirmed. */
    public Optional<Integer> fixBuild() {
        return machine.fix().map(fix -> machine.log().buildOf(fix.likeliest()));
    }

    /** Logs its state after the builds that it has taken in. */
    void logState() {
        logState(machine.state() != State.FIXED && areTestsGone() ? State.NOT_RUN : stateByRuns());
    }

    /** Takes the latest build's commits, and says whether its runs must be weighed again since they restore its test. */
    public boolean noteRestoredTest(List<Commit> commits) {
        return cues.restore(through, commits, lastFailure());
    }

    /** Whether or not its tests still run. */
    public State stateByRuns() {
        return machine.state() == State.FIXED && weakening().isPresent() ? State.WEAKENED : machine.state();
    }

    /** One that came after its last failure. A weakened test that still fails has hidden nothing. */
    public Optional<Weakening> weakening() {
        return cues.weakeningBetween(lastFailure(), through);
    }

    public void logState(State state) {
        symptoms.forEach(symptom -> symptom.states().add(through, state));
    }

    public State state() {
        return head().states().latest().orElseThrow();
    }

    /** Whether a change to its code, or a claim, still waits for its tests to run. */
    boolean awaitsFirstRunOfChange() {
        return cue.touchesIssue();
    }

    boolean awaitsConfirmation() {
        return state() == State.CONFIRMING
                || claim().filter(unused -> state() != State.WEAKENED)
                        .filter(status ->
                                status == Triage.ClaimStatus.WAITING || status == Triage.ClaimStatus.VERIFYING)
                        .isPresent();
    }

    public Optional<Triage.ClaimStatus> claim() {
        return cue == Cue.CLAIMED
                ? Optional.of(Triage.ClaimStatus.WAITING)
                : machine.claim()
                        .map(status -> status == Triage.ClaimStatus.CONFIRMED
                                        && weakening().isPresent()
                                ? Triage.ClaimStatus.VERIFYING
                                : status);
    }
}
