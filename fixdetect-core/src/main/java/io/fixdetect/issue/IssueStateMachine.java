package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.Wire;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage.ClaimStatus;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** An issue's exposures and the state that they give it. The manual's page on verdicts draws this state machine. */
public final class IssueStateMachine {
    /** A silence is notable from this probability of a fix. */
    private static final double NOTABLE = 0.25;

    /** After every so many clean runs, it is asked whether a confirmation is within reach at all. */
    private static final int LONG_QUIET = 100;

    /** With fewer failures, an issue is dormant unless a confirmation is near. */
    private static final int FEW_FAILURES = 3;

    /** Beyond this, nothing but a failure can change the answer. */
    private static final double CERTAIN = 0.999_99;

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
    private final FixPosterior posterior;
    private final ExposureLog log;
    private final RateTrend trend = new RateTrend();
    private Silence silence = Silence.UNREMARKABLE;
    private Claim claim = Claim.NONE;

    /** The highest probability since the fix was confirmed: what the job learns later takes no verdict back. */
    private double confirmedAt;

    private IssueStateMachine(double confidence, FixPosterior posterior, ExposureLog log) {
        this.confidence = confidence;
        this.posterior = posterior;
        this.log = log;
    }

    public static IssueStateMachine afterFirstFailure(
            double confidence, FixPosterior posterior, SuiteHistory.Lead lead, int build) {
        IssueStateMachine evidence = new IssueStateMachine(confidence, posterior, new ExposureLog(lead));
        evidence.log.add(build, true);
        return evidence;
    }

    public void failed(int build, Cue cue, Retries retries) {
        posterior.failed(cue, retries);
        log.add(build, true);
        trend.afterFailure(log, silence == Silence.CONFIRMED, confidence);
        silence = Silence.UNREMARKABLE;
        confirmedAt = 0;
        claim = claim == Claim.NONE && cue != Cue.CLAIMED ? Claim.NONE : Claim.REFUTED;
    }

    public void passed(int build, Cue cue) {
        posterior.passed(cue);
        log.add(build, false);
        claim = cue == Cue.CLAIMED ? Claim.STANDS : claim;
        double probability = posterior.probabilityFixed();
        if (silence == Silence.CONFIRMED || probability >= confidence) {
            silence = Silence.CONFIRMED;
            confirmedAt = Math.max(confirmedAt, probability);
        } else if (cue == Cue.CLAIMED) {
            silence = Silence.NOTABLE;
        } else if (posterior.cleanRuns() % LONG_QUIET == 0) {
            int reach = log.failures() < FEW_FAILURES ? LONG_QUIET : FixPosterior.HORIZON;
            if (cleanRunsNeeded() >= reach) {
                silence = Silence.HOPELESS;
            } else if (silence == Silence.HOPELESS) {
                silence = Silence.NOTABLE;
            }
        }
        if (silence == Silence.UNREMARKABLE && log.failures() > 1 && probability >= NOTABLE) {
            silence = Silence.NOTABLE;
        }
        boolean concluded = silence == Silence.CONFIRMED || silence == Silence.HOPELESS;
        if (concluded && (probability > CERTAIN || posterior.cleanRuns() >= FixPosterior.HORIZON)) {
            // Issues pile up for years, and those that are over must not slow down every later build.
            posterior.settle(confidence);
        }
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

    /** Takes back what it has taught the job. */
    public void withdraw() {
        posterior.withdraw();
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
        return Math.max(confirmedAt, posterior.probabilityFixed());
    }

    public int cleanRuns() {
        return posterior.cleanRuns();
    }

    public int cleanRunsNeeded() {
        return silence == Silence.CONFIRMED ? 0 : posterior.cleanRunsNeeded(confidence);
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
        return posterior.location(confidence).map(location -> location.plus(log.lastFailure() + 1));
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

    void writeTo(DataOutput out) throws IOException {
        posterior.writeTo(out);
        log.writeTo(out);
        trend.writeTo(out);
        Wire.writeInts(out, silence.ordinal(), claim.ordinal());
        out.writeDouble(confirmedAt);
    }

    static IssueStateMachine readFrom(DataInput in, double confidence, Experience job) throws IOException {
        IssueStateMachine evidence =
                new IssueStateMachine(confidence, FixPosterior.readFrom(in, job), ExposureLog.readFrom(in));
        evidence.trend.restore(in);
        evidence.silence = Wire.readEnum(in, Silence.class);
        evidence.claim = Wire.readEnum(in, Claim.class);
        evidence.confirmedAt = in.readDouble();
        return evidence;
    }
}
