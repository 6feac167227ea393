package io.fixdetect.crash;

import static io.fixdetect.parameters.CrashParameters.FEWEST_PERIODS_OF_A_STEP;
import static io.fixdetect.parameters.CrashParameters.MOST_RUNS_OF_A_PERIOD;
import static io.fixdetect.parameters.CrashParameters.MOST_RUNS_OF_A_VERSION;
import static java.util.Objects.requireNonNull;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.issue.IssueStateMachine;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Event;
import io.fixdetect.model.Rate;
import io.fixdetect.model.State;
import io.fixdetect.symptom.Symptom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One issue of a stream of crashes, from the period of its first crash on. */
final class TrackedCrash {

    /** The runs of a period come before {@code endRun}. */
    private record Period(String name, int endRun) {}

    private final Experience experience;
    private final double weight;
    private final double confidence;
    private final ExposureSlicer slicer = new ExposureSlicer();
    private final List<Period> periods = new ArrayList<>();
    private final List<Rate> rates = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private @Nullable IssueStateMachine machine;
    private Cue cue = Cue.UNCHANGED;
    private int mostRuns;
    private int runs;
    private int lastCrash;
    private int reopenedIn;
    private Optional<CrashRateStep> step = Optional.empty();

    TrackedCrash(Experience experience, double weight, double confidence) {
        this.experience = experience;
        this.weight = weight;
        this.confidence = confidence;
    }

    /** The first period must have a crash. */
    void add(CrashPeriod period, long crashes, Cue since) {
        Rate rate = new Rate(crashes, period.exposure());
        Cue within = period.version().isEmpty() ? Cue.UNKNOWN : Cue.UNCHANGED;
        cue = cue.and(since);
        if (crashes > 0 && machine != null && machine.state() == State.FIXED) {
            reopenedIn = periods.size();
        }
        mostRuns = period.period().isEmpty() ? MOST_RUNS_OF_A_VERSION : MOST_RUNS_OF_A_PERIOD;
        for (boolean failed : slicer.cut(rate, mostRuns)) {
            addRun(failed);
            cue = within;
        }
        periods.add(new Period(period.name(), runs));
        rates.add(rate);
        if (crashes > 0) {
            lastCrash = periods.size() - 1;
            step = CrashRateStep.latest(
                    rates, reopenedIn, period.period().isEmpty() ? 1 : FEWEST_PERIODS_OF_A_STEP, confidence);
        }
        State state = state();
        if (events.isEmpty() || events.get(events.size() - 1).state() != state) {
            events.add(new Event(period.name(), state));
        }
    }

    private State state() {
        State state = requireNonNull(machine).state();
        if (!state.isFailing()) {
            return state;
        }
        if (step.isPresent() && !step.get().upward()) {
            return State.IMPROVED;
        }
        return reopenedIn > 0 ? State.REOPENED : State.OPEN;
    }

    private void addRun(boolean failed) {
        if (machine == null && failed) {
            machine = IssueStateMachine.afterFirstFailure(
                    confidence, experience, weight, Retries.NONE, new SuiteHistory.Lead(0, 0, 0), runs++);
        } else if (machine != null && failed) {
            machine.failed(runs++, cue, Retries.NONE);
        } else if (machine != null) {
            machine.passed(runs++, cue);
            machine.conclude();
        }
    }

    CrashIssue snapshot(String id, Symptom symptom) {
        IssueStateMachine known = requireNonNull(machine);
        int needed = known.cleanRunsNeeded();
        double perRun = Math.max(slicer.size(), rates.get(rates.size() - 1).exposure() / mostRuns);
        return new CrashIssue(
                id,
                symptom.title(),
                symptom.frames(),
                state(),
                rate(0, periods.size()),
                periods.get(0).name,
                periods.get(lastCrash).name,
                rate(lastCrash + 1, periods.size()).exposure(),
                known.probabilityFixed(),
                needed >= FixPosterior.HORIZON ? Double.POSITIVE_INFINITY : needed * perRun,
                change(known),
                events);
    }

    private Optional<CrashIssue.Change> change(IssueStateMachine known) {
        int steadyFrom = step.map(CrashRateStep::at).orElse(reopenedIn);
        return known.fix()
                .map(fix -> change(ChangePoint.Kind.FIX, steadyFrom, periodOf(fix.likeliest())))
                .or(() -> step.map(latest -> change(
                        latest.upward() ? ChangePoint.Kind.REGRESSION : ChangePoint.Kind.IMPROVEMENT,
                        latest.from(),
                        latest.at())));
    }

    private CrashIssue.Change change(ChangePoint.Kind kind, int from, int at) {
        return new CrashIssue.Change(kind, periods.get(at).name, rate(from, at), rate(at, rates.size()));
    }

    /** A fix can only come with a period, so one that is placed within a period is taken to have come with that. */
    private int periodOf(int run) {
        return (int) periods.stream().filter(period -> period.endRun <= run).count();
    }

    private Rate rate(int from, int to) {
        return Rate.sum(rates.subList(from, to));
    }
}
