package io.fixdetect.experiment;

import io.fixdetect.causal.Reruns;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Verification.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides, rerun by rerun, whether a fix holds, by the rules of {@link Reruns}. Ask it which code to run, and tell it
 * what that showed, until it has a verdict or the budget is spent. Not thread-safe.
 *
 * <p>The fixed code gets no second chance at a run that did not finish or skipped the tests. If such runs were passed
 * over, a change that turns the failure into a hang or a skip would be confirmed.
 */
public final class FixCheck {
    /** A control that cannot run its tests so many times in a row never will. */
    private static final int MOST_CONTROL_MISSES = 3;

    /** Another issue may hide this one now and then, but not all the time. */
    private static final int MOST_HIDDEN = 20;

    private final boolean controlled;
    private final int goal;
    private Tally before;
    private Tally after = new Tally(0, 0);
    private int uncountedInARow;
    private int missesInARow;
    private @Nullable Verdict verdict;
    private String detail = "";

    private FixCheck(boolean controlled, int goal, Tally before) {
        this.controlled = controlled;
        this.goal = goal;
        this.before = before;
    }

    /** Runs the code before the fix in turn with the fixed code, which shows whether the failure occurs here at all. */
    public static FixCheck againstControl(double confidence) {
        return new FixCheck(true, Reruns.controlFailuresNeeded(confidence), new Tally(0, 0));
    }

    /** Runs only the fixed code, and takes it on trust that the failure was as frequent here as in the given runs. */
    public static FixCheck againstHistory(Tally history, double confidence) {
        return new FixCheck(false, Reruns.cleanRunsNeeded(history, confidence), history);
    }

    /**
     * The runs that show an issue's latest rate, up to its fix if that is confirmed. The failure that starts them is left
     * out: it is the reason for looking, and so no evidence of the rate.
     */
    public static Tally historyOf(Issue issue) {
        Timeline timeline = issue.timeline();
        int from = timeline.start();
        int to = timeline.builds().size();
        boolean wasFixed = false;
        for (Event event : issue.events()) {
            if (wasFixed && event.state() == State.REOPENED) {
                from = timeline.builds().lastIndexOf(event.build());
            }
            wasFixed = event.state() == State.FIXED;
        }
        if (issue.change().isPresent()) {
            ChangePoint change = issue.change().get();
            int build = timeline.builds().lastIndexOf(change.likeliestBuild());
            if (change.kind() != ChangePoint.Kind.FIX) {
                from = Math.max(from, build);
            } else if (issue.state() == State.FIXED) {
                to = build;
            }
        }
        return timeline.between(Math.min(from + 1, to), to);
    }

    /** With a control, how often that must fail; else the clean runs needed, or {@link Reruns#NEVER}. */
    public int goal() {
        return goal;
    }

    /** Whether the next run is of the code before the fix. */
    public boolean isControlNext() {
        return controlled && before.runs() < after.runs();
    }

    /** Takes the result of running what {@link #isControlNext()} asked for. */
    public void record(Observation observation) {
        if (verdict != null) {
            throw new IllegalStateException("the check has ended as " + verdict);
        }
        Observation.Kind kind = observation.kind();
        boolean control = isControlNext();
        boolean counts = kind == Observation.Kind.CLEAN
                || kind == Observation.Kind.OCCURRED
                || (kind == Observation.Kind.FAILED_OTHERWISE && !control);
        uncountedInARow = counts ? 0 : uncountedInARow + 1;
        missesInARow = kind == Observation.Kind.NOT_RUN ? missesInARow + 1 : 0;
        if (counts) {
            count(control, observation);
        } else if (missesInARow > 0 && !control) {
            end(Verdict.NOT_RUN, observation.detail());
        } else if (missesInARow == MOST_CONTROL_MISSES) {
            end(Verdict.INCONCLUSIVE, "the code before the fix cannot be tested: " + observation.detail());
        } else if (uncountedInARow == MOST_HIDDEN) {
            end(Verdict.INCONCLUSIVE, "the tests keep failing in another way: " + observation.detail());
        }
    }

    private void count(boolean control, Observation observation) {
        int failed = observation.kind() == Observation.Kind.CLEAN ? 0 : 1;
        if (control) {
            before = new Tally(before.failed() + failed, before.runs() + 1);
        } else {
            after = new Tally(failed, after.runs() + 1);
        }
        if (after.failed() > 0) {
            boolean same = observation.kind() == Observation.Kind.OCCURRED;
            end(Verdict.REFUTED, same ? "" : "it now fails in another way: " + observation.detail());
        } else if ((controlled ? before.failed() : after.runs()) >= goal) {
            end(Verdict.CONFIRMED, "");
        }
    }

    private void end(Verdict outcome, String why) {
        verdict = outcome;
        detail = why;
    }

    /** Empty while more runs are needed; if none can be had, that is {@link Verdict#INCONCLUSIVE}. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** What there is to say of the verdict beyond the runs, or the empty string. */
    public String detail() {
        return detail;
    }

    /** The runs of the control, or of the history. */
    public Tally before() {
        return before;
    }

    public Tally after() {
        return after;
    }
}
