package io.fixdetect.changepoint.fix;

import io.fixdetect.model.Internal;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The probability that one issue has been fixed since its last failure, updated run by run in constant time.
 *
 * <p>A streak of passes means little by itself. It has to be weighed against every way in which the issue could still
 * be there: a low rate, the lull between two bursts, a rate that dropped but not to zero. So the issue is a hidden
 * Markov model, averaged over a grid of such {@link Regime regimes}, with one more state, fixed, that never fails.
 * This is Shiryaev's Bayesian change detection with unknown parameters; rate changes and relapses restart the grid as
 * in Adams and MacKay, "Bayesian Online Changepoint Detection" (2007). A posterior, unlike a p-value, keeps its meaning
 * when it is looked at after every run. The price is that it is only as good as its prior, which is why the prior is
 * learned from the job's other issues, through their shared {@link Experience}.
 */
public final class FixPosterior {
    /** {@link #cleanRunsNeeded} looks no further ahead than this. */
    public static final int HORIZON = 1000;

    /** What has long gone unfixed tends to stay so: after this many runs, the chance of a fix per run has halved. */
    private static final double NEGLECT_RUNS = 300;

    /** How often a look ahead asks whether to give up. Most issues failed only once, and for them it soon can. */
    private static final int RUNS_PER_BOUND = 16;

    private final Experience job;
    private final double weight;

    private @Nullable ForwardFilter belief;
    private Location settledAt = new Location(0, 0, 0);
    private FixTiming timing = new FixTiming();
    private ExpectedCounts taught = new ExpectedCounts();

    /** What it has taught the job for good, kept only so that it can be withdrawn. */
    private final ExpectedCounts closed = new ExpectedCounts();

    /** Chances for a fix that the present cause is known to have outlived, by cue. */
    private final double[] outlived = new double[ExpectedCounts.CUES];

    /** Whether it has failed again after a pass. */
    private boolean recurred;

    private double age;
    private int streak;
    private int cleanRuns;
    private Cue usualCue = Cue.UNKNOWN;
    private double probability;

    private FixPosterior(Experience job, double weight) {
        this.job = job;
        this.weight = weight;
    }

    /**
     * Starts at an issue's first failure.
     *
     * @param weight how much this issue teaches the job: 1, or less if it is probably a copy of others
     */
    public static FixPosterior afterFirstFailure(Experience job, double weight, Retries retries) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("weight must be between 0 and 1: " + weight);
        }
        FixPosterior posterior = new FixPosterior(job, weight);
        posterior.restart(1, new ForwardFilter(), retries, job.priorWithout(posterior.taught));
        return posterior;
    }

    /** Adds a run in which the issue had its chance and did not occur. */
    public void passed(Cue cue) {
        cleanRuns++;
        if (belief == null) {
            job.addFixedRun(weight);
            closed.fixedRuns += weight;
            return;
        }
        Prior prior = job.priorWithout(taught);
        advance(belief, prior, cue);
        belief.pass();
        timing.beliefScaledBy(belief.normalise(prior));
        probability = belief.probabilityFixed(prior);
        reteach(lesson(belief, prior, 1, 1));
    }

    /**
     * Drops the filter, once only a failure could still change what is concluded. Clean runs then cost nothing and leave
     * the probability and the location as they are, and a failure starts afresh.
     *
     * @param confidence of the location that is kept
     * @hidden
     */
    @Internal
    public void settle(double confidence) {
        if (belief != null && cleanRuns > 0) {
            settledAt = timing.locate(confidence);
            timing = new FixTiming();
            belief = null;
        }
    }

    /** Adds a run in which the issue occurred. */
    public void failed(Cue cue, Retries retries) {
        Prior prior = job.priorWithout(taught);
        if (belief == null) {
            recurred = false;
            closeEpisode(taught, 1);
            restart(1, new ForwardFilter(), retries, prior);
            return;
        }
        advance(belief, prior, cue);
        // Either it was never fixed, or it was and this is a new cause with the old symptom.
        double fixed = belief.fixed(prior);
        ExpectedCounts ifFixed = lesson(belief, prior, 0, fixed > Double.MIN_NORMAL ? 1 / fixed : 0);
        double relapse = cleanRuns == 0 ? 0 : fixed * prior.relapseChance();
        belief.fail(retries);
        recurred |= cleanRuns > 0;
        closeEpisode(ifFixed, relapse / (relapse + belief.failing(prior)));
        restart(relapse, belief, retries, prior);
    }

    /**
     * Takes back all that it taught the job, before it is dropped for a posterior over regrouped failures.
     *
     * @hidden
     */
    @Internal
    public void withdraw() {
        job.add(taught, -1);
        job.add(closed, -1);
    }

    public double probabilityFixed() {
        return probability;
    }

    /** Runs since the last failure. */
    public int cleanRuns() {
        return cleanRuns;
    }

    /** How many more clean runs would bring the probability to the given level; at most {@link #HORIZON}. */
    public int cleanRunsNeeded(double confidence) {
        if (belief == null || probability >= confidence) {
            return probability >= confidence ? 0 : HORIZON;
        }
        Prior prior = job.priorWithout(taught);
        ForwardFilter future = belief.copy();
        for (int run = 1; run < HORIZON; run++) {
            future.advance(prior, usualCue, prior.fixChance(usualCue) * interest(usualCue, age + run - 1), streak);
            future.pass();
            if (future.probabilityFixed(prior) >= confidence) {
                return run;
            }
            if (run % RUNS_PER_BOUND == 1 && future.mostProbableFixedAfter(HORIZON - run, prior) < confidence) {
                break;
            }
        }
        return HORIZON;
    }

    /** If it is fixed, where; index 0 is the first run after the last failure. Empty until there is such a run. */
    public Optional<Location> location(double confidence) {
        return cleanRuns == 0 ? Optional.empty() : Optional.of(belief == null ? settledAt : timing.locate(confidence));
    }

    private void advance(ForwardFilter current, Prior prior, Cue cue) {
        double interest = interest(cue, age++);
        double fixChance = prior.fixChance(cue) * interest;
        double flakyMass = fixChance * current.failing(prior, 0, Regime.FLAKY);
        double othersBefore = current.fixed(prior, Regime.FLAKY, Regime.COUNT);
        current.advance(prior, cue, fixChance, streak);
        double otherMass = current.fixed(prior, Regime.FLAKY, Regime.COUNT) - othersBefore;
        timing.add(cue, interest, flakyMass + otherMass, flakyMass);
        usualCue = cue == Cue.UNKNOWN ? Cue.UNKNOWN : Cue.ELSEWHERE;
    }

    private static double interest(Cue cue, double age) {
        return cue.touchesIssue() ? 1 : 1 / (1 + age / NEGLECT_RUNS);
    }

    /** With the given probability, the cause so far was fixed: what it taught then stays with the job for good. */
    private void closeEpisode(ExpectedCounts episode, double share) {
        job.add(episode, share);
        ExpectedCounts relapse = new ExpectedCounts();
        relapse.relapses = weight;
        job.add(relapse, share);
        closed.add(episode, share);
        closed.add(relapse, share);
        for (int cue = 0; cue < outlived.length; cue++) {
            outlived[cue] = (1 - share) * (outlived[cue] + timing.chances()[cue]);
        }
        age *= 1 - share;
    }

    private void restart(double newCause, ForwardFilter current, Retries retries, Prior prior) {
        current.begin(newCause, retries);
        current.normalise(prior);
        belief = current;
        timing = new FixTiming();
        streak = cleanRuns == 0 ? streak + 1 : 1;
        cleanRuns = 0;
        probability = 0;
        reteach(lesson(current, prior, 1, 1));
    }

    private ExpectedCounts lesson(ForwardFilter current, Prior prior, double failingFactor, double fixedFactor) {
        ExpectedCounts lesson = current.regimes(prior, weight * failingFactor, weight * fixedFactor);
        if (!recurred) {
            // One streak shows no shape, and two such issues would only talk each other into a rare one.
            Arrays.fill(lesson.shapes, 0);
        }
        double flakyFixed = weight * fixedFactor * current.fixed(prior, 0, Regime.FLAKY);
        timing.teach(lesson, lesson.flakes - flakyFixed, flakyFixed);
        Doubles.add(lesson.chances, outlived, lesson.flakes);
        lesson.fixedRuns = weight * fixedFactor * current.fixed(prior) * cleanRuns;
        return lesson;
    }

    private void reteach(ExpectedCounts lesson) {
        job.add(taught, -1);
        job.add(lesson, 1);
        taught = lesson;
    }

    /**
     * Saves the state, without the job's. Only the same version of this library can read it.
     *
     * @hidden
     */
    @Internal
    public void writeTo(DataOutput out) throws IOException {
        out.writeDouble(weight);
        out.writeBoolean(belief != null);
        if (belief != null) {
            belief.writeTo(out);
            timing.writeTo(out);
        } else {
            out.writeInt(settledAt.first());
            out.writeInt(settledAt.likeliest());
            out.writeInt(settledAt.last());
        }
        taught.writeTo(out);
        closed.writeTo(out);
        Doubles.write(out, outlived, new double[] {age, probability});
        out.writeBoolean(recurred);
        out.writeInt(streak);
        out.writeInt(cleanRuns);
        out.writeByte(usualCue.ordinal());
    }

    /**
     * Not for embedders.
     *
     * @hidden
     */
    @Internal
    public static FixPosterior readFrom(DataInput in, Experience job) throws IOException {
        FixPosterior posterior = new FixPosterior(job, in.readDouble());
        if (in.readBoolean()) {
            posterior.belief = new ForwardFilter();
            posterior.belief.restore(in);
            posterior.timing.restore(in);
        } else {
            posterior.settledAt = new Location(in.readInt(), in.readInt(), in.readInt());
        }
        posterior.taught.restore(in);
        posterior.closed.restore(in);
        Doubles.fill(in, posterior.outlived);
        posterior.age = in.readDouble();
        posterior.probability = in.readDouble();
        posterior.recurred = in.readBoolean();
        posterior.streak = in.readInt();
        posterior.cleanRuns = in.readInt();
        posterior.usualCue = Cue.values()[in.readByte()];
        return posterior;
    }
}
