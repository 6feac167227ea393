package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.CERTAIN;
import static io.fixdetect.parameters.IssueParameters.FEW_FAILURES;
import static io.fixdetect.parameters.IssueParameters.LONG_QUIET;
import static io.fixdetect.parameters.IssueParameters.NOTABLE;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.changepoint.fix.RerunEvidence;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Triage.ClaimStatus;
import io.fixdetect.model.Verification;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An issue's exposures and the state that they give it. The manual's page on verdicts draws this state machine. */
public final class IssueStateMachine {

    /** How the silence since the last failure stands. */
    private enum Silence {
        UNREMARKABLE,
        NOTABLE,
        HOPELESS,
        CONFIRMED
    }

    private enum Claim {
        NONE,
        STANDS,
        REFUTED
    }

    private final double confidence;
    private final DeferredPosterior posterior;
    private final ExposureLog log;
    private final RateTrend trend = new RateTrend();
    private Silence silence = Silence.UNREMARKABLE;
    private Claim claim = Claim.NONE;

    /** The runs of side branches since the last failure that have been weighed. */
    private Tally onSideBranches = new Tally(0, 0);

    /** The reruns that the probability rests on, besides the clean runs. */
    private RerunLog.@Nullable Entry reruns;

    /** The last build on whose code reruns have shown the failure. */
    private int unfixedUpTo;

    /** The highest probability since the fix was confirmed: what the job learns later takes no verdict back. */
    private double confirmedAt;

    /** The clean runs after which it was last asked whether a confirmation is within reach. */
    private int reachCheckedAt;

    private IssueStateMachine(double confidence, DeferredPosterior posterior, ExposureLog log) {
        this.confidence = confidence;
        this.posterior = posterior;
        this.log = log;
    }

    /** The weight is how much the issue teaches the job. */
    public static IssueStateMachine afterFirstFailure(
            double confidence, Experience job, double weight, Retries retries, SuiteHistory.Lead lead, int build) {
        ExposureLog log = new ExposureLog(lead);
        log.add(build, true);
        return new IssueStateMachine(confidence, DeferredPosterior.afterFirstFailure(job, weight, retries), log);
    }

    public DeferredPosterior posterior() {
        return posterior;
    }

    public void failed(int build, Cue cue, Retries retries) {
        posterior.failed(cue, retries);
        log.add(build, true);
        trend.afterFailure(log, silence == Silence.CONFIRMED, confidence);
        silence = Silence.UNREMARKABLE;
        onSideBranches = new Tally(0, 0);
        reruns = null;
        confirmedAt = 0;
        reachCheckedAt = 0;
        claim = claim == Claim.NONE && cue != Cue.CLAIMED ? Claim.NONE : Claim.REFUTED;
    }

    public void passed(int build, Cue cue) {
        posterior.passed(cue);
        log.add(build, false);
        if (cue == Cue.CLAIMED) {
            claim = Claim.STANDS;
            silence = silence == Silence.CONFIRMED ? silence : Silence.NOTABLE;
        }
    }

    /** Only the main branch can take a verdict back. */
    boolean weighsSideRuns() {
        return cleanRuns() > 0 && silence != Silence.CONFIRMED && !posterior.isSettled() && !posterior.isOneOfAStorm();
    }

    /** Takes the main build that the branch starts from, which is not before the last failure. */
    void ranOnSideBranch(int fork, boolean failed) {
        posterior.get().ranOnSideBranch(cleanRunFrom(fork + 1), failed);
        onSideBranches = new Tally(onSideBranches.failed() + (failed ? 1 : 0), onSideBranches.runs() + 1);
        if (failed && silence == Silence.NOTABLE && claim != Claim.STANDS && probabilityFixed() < NOTABLE) {
            silence = Silence.UNREMARKABLE;
        }
    }

    public Tally onSideBranches() {
        return onSideBranches;
    }

    /** Reruns count once the main branch has had a clean run of their code, which shows that its tests still run there. */
    void weigh(RerunLog.Entry entry) {
        int last = cleanRunFrom(entry.fix());
        if (!entry.equals(reruns)
                && last < cleanRuns()
                && posterior.weigh(new RerunEvidence(cleanRunFrom(entry.control() + 1), last, entry.failures()))) {
            reruns = entry;
        }
    }

    /**
     * Reruns have shown the failure on a build's code, so its clean runs and those before were luck. A fix that builds have
     * confirmed stays so, since only they reopen an issue.
     */
    void ruleOutFixUpTo(int build, boolean claimedSince) {
        if (build <= unfixedUpTo || reruns != null || silence == Silence.CONFIRMED) {
            return;
        }
        unfixedUpTo = build;
        if (posterior.weigh(RerunEvidence.ofFailureBefore(cleanRunFrom(build + 1))) && !claimedSince) {
            claim = claim == Claim.NONE ? claim : Claim.REFUTED;
            silence = silence == Silence.NOTABLE ? Silence.UNREMARKABLE : silence;
        }
    }

    /** How many clean runs came before a build that is later than the last failure. */
    private int cleanRunFrom(int build) {
        return log.firstRunFrom(build) - log.lastFailure() - 1;
    }

    public Optional<Verification> reruns() {
        return Optional.ofNullable(reruns).map(RerunLog.Entry::verification);
    }

    /** How often the control of its reruns must fail for a confirmed fix. Empty if it weighs none. */
    public OptionalInt controlFailuresNeeded() {
        return posterior.get().controlFailuresNeeded(confidence);
    }

    /** Adds the builds from one up to another as clean runs, once it is settled. */
    void passedSinceSettling(int from, int to) {
        posterior.get().passedSinceSettling(to - from);
        log.addPasses(from, to);
    }

    /** Draws the conclusion from the clean runs so far. Until then they change no state. */
    public void conclude() {
        int cleanRuns = cleanRuns();
        if (cleanRuns == 0) {
            return;
        }
        double probability = posterior.get().probabilityFixed();
        if (silence == Silence.CONFIRMED || probability >= confidence) {
            silence = Silence.CONFIRMED;
            confirmedAt = Math.max(confirmedAt, probability);
        } else if (cleanRuns / LONG_QUIET > reachCheckedAt / LONG_QUIET) {
            reachCheckedAt = cleanRuns;
            int reach = log.failures() < FEW_FAILURES ? LONG_QUIET : FixPosterior.HORIZON;
            if (posterior.get().cleanRunsNeeded(confidence, reach) >= reach) {
                silence = Silence.HOPELESS;
            } else if (silence == Silence.HOPELESS) {
                silence = Silence.NOTABLE;
            }
        }
        if (silence == Silence.UNREMARKABLE && log.failures() > 1 && probability >= NOTABLE) {
            silence = Silence.NOTABLE;
        }
        boolean concluded = silence == Silence.CONFIRMED || silence == Silence.HOPELESS;
        if (concluded && (probability > CERTAIN || cleanRuns >= FixPosterior.HORIZON || posterior.isOneOfAStorm())) {
            posterior.get().settle(confidence);
        }
    }

    /**
     * After how many more clean runs it should conclude again. That is half-way to the next change of state, so that it
     * is on time even if the job's prior shifts, and no later than the silence has grown by some factor, so that the job learns.
     *
     * @param mostWhileTeaching bounds it for as long as its runs are weighed
     */
    int cleanRunsUntilNextLook(int mostWhileTeaching) {
        int cleanRuns = cleanRuns();
        // A single failure has little to teach, and most issues are such.
        int wait = posterior.isOneOfAStorm() && !posterior.isSettled()
                ? LONG_QUIET
                : Math.max(1, (log.failures() == 1 ? 3 : 1) * cleanRuns);
        if (!posterior.isSettled() && !posterior.isOneOfAStorm()) {
            wait = Math.min(wait, mostWhileTeaching);
        }
        if (silence == Silence.CONFIRMED || (silence == Silence.HOPELESS && posterior.isSettled())) {
            return wait;
        }
        wait = Math.min(
                wait,
                silence == Silence.HOPELESS ? FixPosterior.HORIZON - cleanRuns : LONG_QUIET - cleanRuns % LONG_QUIET);
        double next = silence == Silence.UNREMARKABLE && log.failures() > 1 ? NOTABLE : confidence;
        return wait <= 1 ? 1 : Math.max(1, posterior.get().cleanRunsNeeded(next, 2 * wait) / 2);
    }

    /** Overrules the evidence on whether the present silence is a confirmed fix, with what was concluded of it. */
    public void recall(boolean confirmed) {
        if (confirmed) {
            silence = Silence.CONFIRMED;
            confirmedAt = Math.max(confirmedAt, confidence);
        } else if (silence == Silence.CONFIRMED) {
            silence = Silence.NOTABLE;
        }
    }

    public State state() {
        return switch (silence) {
            case CONFIRMED -> State.FIXED;
            case HOPELESS -> State.DORMANT;
            case NOTABLE -> State.CONFIRMING;
            case UNREMARKABLE -> {
                if (trend.isDown()) {
                    yield State.IMPROVED;
                }
                yield trend.wasReopened() ? State.REOPENED : State.OPEN;
            }
        };
    }

    public boolean wasReopened() {
        return trend.wasReopened();
    }

    public ExposureLog log() {
        return log;
    }

    public double probabilityFixed() {
        return Math.max(confirmedAt, cleanRuns() == 0 ? 0 : posterior.get().probabilityFixed());
    }

    public int cleanRuns() {
        return log.runs() - 1 - log.lastFailure();
    }

    public int cleanRunsNeeded() {
        return silence == Silence.CONFIRMED ? 0 : posterior.get().cleanRunsNeeded(confidence);
    }

    Optional<ClaimStatus> claim() {
        return switch (claim) {
            case NONE -> Optional.empty();
            case REFUTED -> Optional.of(ClaimStatus.REFUTED);
            case STANDS -> Optional.of(silence == Silence.CONFIRMED ? ClaimStatus.CONFIRMED : ClaimStatus.VERIFYING);
        };
    }

    /** Where the fix is, if one is confirmed or being confirmed. */
    public Optional<Location> fix() {
        if (silence != Silence.CONFIRMED && silence != Silence.NOTABLE) {
            return Optional.empty();
        }
        return posterior.get().location(confidence).map(location -> location.plus(log.lastFailure() + 1));
    }

    /** The lowest rate at which the runs since the fix would have had a failure, with the confidence. */
    public Optional<Double> rateRuledOut() {
        return fix().filter(unused -> onSideBranches.failed() == 0)
                .map(at -> 1
                        - StrictMath.pow(1 - confidence, 1.0 / (log.runs() - at.likeliest() + onSideBranches.runs())));
    }

    /** The build of the failure with which it began or last came back. */
    public int onset() {
        return log.buildOf(trend.onset());
    }

    /** The earliest build that can have led to that failure: the one after the failure before it, or else the very first. */
    public int quietFrom() {
        return wasReopened() ? log.buildOf(log.failureBefore(trend.onset())) + 1 : 0;
    }

    public boolean roseSinceOnset() {
        return trend.roseSinceOnset();
    }

    public RateStep rise() {
        return trend.rise(log, fix().map(Location::likeliest).orElse(log.runs()));
    }

    /** A drop in the rate, with the runs that hold it and the probability that it is real. */
    public record Fall(RateStep step, Location location, double probability) {}

    /** The fix that is confirmed or being confirmed, or else the latest step if that is a drop. */
    public Optional<Fall> fall() {
        return fix().map(at -> fall(trend.start(), at, probabilityFixed()))
                .or(() -> trend.step()
                        .filter(step -> !step.upward())
                        .map(step -> fall(step.start(), step.location(), step.probability())));
    }

    private Fall fall(int start, Location at, double probability) {
        int from = Math.min(Math.max(0, start), log.failureBefore(at.likeliest()));
        return new Fall(RateStep.fall(log, from, at.likeliest(), log.runs()), at, probability);
    }

    public Optional<ChangePoint> change(List<String> builds) {
        return fix().map(at -> change(ChangePoint.Kind.FIX, trend.start(), at, probabilityFixed(), builds))
                .or(() -> trend.step()
                        .map(step -> change(
                                step.upward() ? ChangePoint.Kind.REGRESSION : ChangePoint.Kind.IMPROVEMENT,
                                step.start(),
                                step.location(),
                                step.probability(),
                                builds)));
    }

    private ChangePoint change(ChangePoint.Kind kind, int start, Location at, double probability, List<String> builds) {
        Location range = log.buildsOf(at);
        return new ChangePoint(
                kind,
                builds.get(range.first()),
                builds.get(range.likeliest()),
                builds.get(range.last()),
                log.between(start, at.likeliest()),
                log.between(at.likeliest(), log.runs()),
                probability);
    }
}
