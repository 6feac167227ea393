package io.fixdetect.experiment;

import io.fixdetect.causal.Reruns;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Verdict;
import java.util.Optional;
import java.util.Random;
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

    /** Without a control, more runs could only look for a failure, and nobody is waiting for that. */
    private static final int MOST_RUNS_ALONE = 50;

    /**
     * The sides run in pairs, in an order without a rhythm: strict turns would give one side every failure of a test that
     * fails each second time. With this seed, no failure that recurs every 2 to 21 runs hits the control five times first.
     */
    private static final long ORDER_SEED = 4677;

    private final Random order = new Random(ORDER_SEED);
    private final boolean controlled;
    private int goal;
    private Tally before;
    private Tally after = new Tally(0, 0);
    private boolean controlFirst;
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

    /**
     * Runs only the fixed code, for as long as it should take to fail at the rate of the given runs. That can refute a fix,
     * but never confirms one, since the failure may be rarer on this machine.
     */
    public static FixCheck againstHistory(Tally history, double confidence) {
        return new FixCheck(false, Math.min(MOST_RUNS_ALONE, Reruns.cleanRunsNeeded(history, confidence)), history);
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

    /** With a control, how often that must fail; else the clean runs after which the check gives up. */
    public int goal() {
        return goal;
    }

    /**
     * Goes on after a confirmation, until the control has failed so many times in all. One failure of the fixed code still
     * refutes it.
     *
     * @throws IllegalStateException if it has not ended with a confirmation
     */
    public void continueTo(int controlFailures) {
        if (verdict != Verdict.CONFIRMED) {
            throw new IllegalStateException("only a confirmed fix can be checked further");
        }
        if (controlFailures > before.failed()) {
            goal = controlFailures;
            verdict = null;
        }
    }

    /** Whether the next run is of the code before the fix. */
    public boolean isControlNext() {
        return controlled && (before.runs() == after.runs() ? controlFirst : before.runs() < after.runs());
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
            end(Verdict.REFUTED, same ? "" : Verification.OTHER_FAILURE + observation.detail());
        } else if (!controlled && after.runs() >= goal) {
            end(Verdict.INCONCLUSIVE, "");
        } else if (controlled && before.runs() == after.runs()) {
            controlFirst = order.nextBoolean();
            if (before.failed() >= goal) {
                end(Verdict.CONFIRMED, "");
            }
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
