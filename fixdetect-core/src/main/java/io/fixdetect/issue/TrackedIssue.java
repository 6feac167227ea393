package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.ChangedFiles;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.Wire;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One issue of the main branch: turns each build into an exposure or none, and keeps the changes of state. Its symptoms
 * never change; regrouping makes a new one.
 */
public final class TrackedIssue {
    /** Shares of an exposure are fractions, whose sum may round to just under one. */
    private static final double WHOLE = 1 - 1e-9;

    /** Oldest first. */
    private final List<TrackedSymptom> symptoms;

    private final CuesAndRetries circumstances;
    private final IssueStateMachine evidence;
    private @Nullable MentionedCode clues;

    /** The strongest cue, and the shares of an exposure, that have gathered since the last exposure. */
    private Cue cue = Cue.UNCHANGED;

    private double exposure;

    /** Whether its symptoms have yet to be told its state. */
    private boolean regrouped;

    private TrackedIssue(List<TrackedSymptom> symptoms, CuesAndRetries circumstances, IssueStateMachine evidence) {
        this.symptoms = symptoms;
        this.circumstances = circumstances;
        this.evidence = evidence;
    }

    /** Starts at the first failure of the first of the symptoms. */
    public static TrackedIssue start(
            List<TrackedSymptom> symptoms, CuesAndRetries circumstances, Experience job, double confidence) {
        TrackedSymptom head = symptoms.get(0);
        double weight = symptoms.stream().mapToDouble(TrackedSymptom::weight).sum();
        FixPosterior posterior =
                FixPosterior.afterFirstFailure(job, Math.min(1, weight), circumstances.retriesIn(head.firstFailure()));
        TrackedIssue issue = new TrackedIssue(
                List.copyOf(symptoms),
                circumstances,
                IssueStateMachine.afterFirstFailure(
                        confidence, posterior, head.sites().first().lead(), head.firstFailure()));
        issue.regrouped = true;
        return issue;
    }

    /** The symptom that gives it its id, title and events. */
    public TrackedSymptom head() {
        return symptoms.get(0);
    }

    public List<TrackedSymptom> symptoms() {
        return symptoms;
    }

    public String id() {
        return head().id();
    }

    public IssueStateMachine evidence() {
        return evidence;
    }

    public CuesAndRetries circumstances() {
        return circumstances;
    }

    public MentionedCode clues() {
        if (clues == null) {
            clues = new MentionedCode(symptoms);
        }
        return clues;
    }

    public void claimFix() {
        cue = Cue.CLAIMED;
    }

    /** Takes in the latest of the builds, in which some of the job's symptoms occurred. */
    public void add(
            MainBuilds builds,
            BuildResults results,
            ChangedFiles changes,
            Map<TrackedSymptom, List<Occurrence>> occurrences) {
        List<Occurrence> own = new ArrayList<>();
        for (TrackedSymptom symptom : symptoms) {
            List<Occurrence> some = occurrences.getOrDefault(symptom, List.of());
            symptom.count(some);
            own.addAll(some);
        }
        boolean failed = !own.isEmpty();
        if (isAboutOldCode(builds, failed)) {
            return;
        }
        int build = builds.latest();
        Cue now = cue.and(changes.paths().isEmpty() ? changes.background() : clues().cueOf(changes));
        circumstances.note(build, now);
        long clean = 0;
        for (TrackedSymptom symptom : symptoms) {
            AffectedTests sites = symptom.sites();
            int known = sites.all().size();
            if (failed && evidence.state() == State.FIXED) {
                sites.all().forEach(AffectedTest::forgetFlakiness);
            }
            clean += sites.add(builds, results, occurrences.getOrDefault(symptom, List.of()), now, failed);
            clues = sites.all().size() == known ? clues : null;
        }
        if (failed) {
            circumstances.note(build, Occurrence.mildestRetries(own));
            failed(build, now, circumstances.retriesIn(build));
        } else {
            ranClean(build, now, areTestsGone() ? 0 : (double) clean / weight(false));
        }
    }

    public void failed(int build, Cue since, Retries retries) {
        evidence.failed(build, cue.and(since), retries);
        cue = Cue.UNCHANGED;
        exposure = 0;
    }

    /** The share is that of the issue's failures which were in tests that now ran without it. */
    public void ranClean(int build, Cue since, double share) {
        cue = cue.and(since);
        exposure += share;
        if (exposure >= WHOLE) {
            evidence.passed(build, cue);
            cue = Cue.UNCHANGED;
            exposure = Math.max(0, exposure - 1);
        }
    }

    /** Whether most of its failures were in tests that no longer run. */
    private boolean areTestsGone() {
        return 2 * weight(true) > weight(false);
    }

    private long weight(boolean onlyIfGone) {
        long weight = 0;
        for (TrackedSymptom symptom : symptoms) {
            for (AffectedTest site : symptom.sites().all()) {
                weight += onlyIfGone && !site.isGone() ? 0 : site.weight();
            }
        }
        return weight;
    }

    /** A failure on code from before the fix does not refute it; a pass on code from before a failure is no news. */
    private boolean isAboutOldCode(MainBuilds builds, boolean failed) {
        return failed ? fixBuild().filter(builds::latestLacks).isPresent() : builds.latestLacks(lastFailure());
    }

    public int lastFailure() {
        return evidence.log().buildOf(evidence.log().lastFailure());
    }

    private Optional<Integer> fixBuild() {
        return evidence.fix().map(fix -> evidence.log().buildOf(fix.likeliest()));
    }

    /** Ends the latest build, and returns the change of state if it brought one. */
    public Optional<Transition> conclude(MainBuilds builds) {
        State state = evidence.state() != State.FIXED && areTestsGone() ? State.NOT_RUN : evidence.state();
        Optional<State> before = head().states().latest();
        boolean changed = !before.equals(Optional.of(state));
        if (changed || regrouped) {
            symptoms.forEach(symptom -> symptom.states().add(builds.latest(), state));
            regrouped = false;
        }
        String build = builds.ids().get(builds.latest());
        return changed
                ? Optional.of(new Transition(build, id(), head().name().title(), before, state))
                : Optional.empty();
    }

    public State state() {
        return head().states().latest().orElseThrow();
    }

    /**
     * Judges a failure of this issue before the build is taken in.
     *
     * @param site where it is, if the symptom has shown there before
     * @param siblings where else it has shown in the same test method
     * @param earlierInBranch the failures in a row that came before it in a side branch
     */
    public Verdict judge(
            Optional<AffectedTest> site,
            Supplier<Stream<AffectedTest>> siblings,
            int earlierInBranch,
            int commit,
            MainBuilds builds) {
        if (state() == State.FIXED
                && fixBuild().filter(fix -> builds.lacks(commit, fix)).isEmpty()) {
            return Verdict.REOPENED;
        }
        int inARow = site.map(AffectedTest::streak).orElse(0) + earlierInBranch + 1;
        // Once a test has flaked itself, its own record says more than that of a sibling.
        if (site.filter(AffectedTest::hasFlaked)
                .map(Stream::of)
                .orElseGet(siblings)
                .anyMatch(known -> known.excuses(Math.max(inARow, known.streak() + 1)))) {
            return Verdict.KNOWN_FLAKY;
        }
        if (site.isEmpty()) {
            return Verdict.NEW;
        }
        return evidence.wasReopened() && state() != State.FIXED ? Verdict.REOPENED : Verdict.BROKEN;
    }

    public boolean awaitsConfirmation() {
        return state() == State.CONFIRMING
                || claim().filter(status ->
                                status == Triage.ClaimStatus.WAITING || status == Triage.ClaimStatus.VERIFYING)
                        .isPresent();
    }

    Optional<Triage.ClaimStatus> claim() {
        return cue == Cue.CLAIMED ? Optional.of(Triage.ClaimStatus.WAITING) : evidence.claim();
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, symptoms, symptom -> symptom.writeTo(out));
        circumstances.writeTo(out);
        evidence.writeTo(out);
        out.writeInt(cue.ordinal());
        out.writeDouble(exposure);
    }

    public static TrackedIssue readFrom(DataInput in, TestCatalog catalog, double confidence, Experience job)
            throws IOException {
        TrackedIssue issue = new TrackedIssue(
                Wire.readAll(in, () -> TrackedSymptom.readFrom(in, catalog)),
                CuesAndRetries.readFrom(in),
                IssueStateMachine.readFrom(in, confidence, job));
        issue.cue = Wire.readEnum(in, Cue.class);
        issue.exposure = in.readDouble();
        return issue;
    }
}
