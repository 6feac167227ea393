package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.FORGOTTEN_RUNS;
import static io.fixdetect.parameters.FixParameters.LONGEST_MISLEADING_SILENCE;
import static io.fixdetect.parameters.FixParameters.NEGLECT_RUNS;
import static io.fixdetect.parameters.FixParameters.SILENCES_AFTER_RETURN;
import static java.util.Objects.requireNonNull;

import io.fixdetect.model.Internal;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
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

    /** How often a look ahead asks whether to give up. Most issues failed only once, and for them it soon can. */
    private static final int RUNS_PER_BOUND = 16;

    private transient Experience job = new Experience();

    /** While it is held, runs do not ask the job for a prior, and do not teach it. */
    private transient @Nullable Prior held;

    private final double weight;

    private @Nullable ForwardFilter filter;
    private Location settledAt = new Location(0, 0, 0);
    private FixTiming timing = new FixTiming();
    private ExpectedCounts taught = new ExpectedCounts();

    /** What it has taught the job for good, kept only so that it can be withdrawn. */
    private final ExpectedCounts closed = new ExpectedCounts();

    /** Chances for a fix that the present cause is known to have outlived, by cue. */
    private final double[] outlived = new double[ExpectedCounts.CUES];

    /** Whether it has failed again after a pass. */
    private boolean recurred;

    /** Whether it has had clean runs of which the job has not been told. */
    private boolean untaught;

    private double age;
    /** The longest silence after which it came back, in runs, weighed by how much that looked like a fix. */
    private double misleadingSilence;

    private int streak;
    private int cleanRuns;
    private Cue usualCue = Cue.UNKNOWN;
    private double probability;

    /** They are kept out of the filter, so that others can take their place and none counts twice. */
    private @Nullable RerunEvidence reruns;

    private FixPosterior(double weight) {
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
        FixPosterior posterior = new FixPosterior(weight);
        posterior.job = job;
        posterior.restart(1, new ForwardFilter(), retries, job.priorWithout(posterior.taught));
        return posterior;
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
        if (filter != null && cleanRuns > 0) {
            teach();
            settledAt = locate(confidence);
            timing = new FixTiming();
            filter = null;
        }
    }

    /** Adds a run in which the issue had its chance and did not occur. */
    public void passed(Cue cue) {
        if (filter == null) {
            passedSinceSettling(1);
            return;
        }
        cleanRuns++;
        Prior prior = prior();
        advance(filter, prior, cue);
        filter.pass();
        timing.filterScaledBy(filter.normalise(prior));
        probability = probabilityAfter(cleanRuns, filter, prior);
        untaught = true;
        if (held == null) {
            teach();
        }
    }

    /**
     * Adds a run of a side branch, which gives no chance of a fix and does not end the silence.
     *
     * @param hasRuns how many of the clean runs are of code that the branch has
     * @hidden
     */
    @Internal
    public void ranOnSideBranch(int hasRuns, boolean failed) {
        if (filter == null) {
            return;
        }
        Prior prior = prior();
        timing.scaleFrom(hasRuns, filter.runElsewhere(prior, failed, timing.shareBefore(hasRuns)));
        filter.normalise(prior);
        timing.rescaleTo(filter.fixed(prior));
        probability = probabilityAfter(cleanRuns, filter, prior);
        untaught = true;
    }

    /**
     * Weighs reruns in place of any earlier ones, until the next failure. Returns false if it is too late for that.
     *
     * @hidden
     */
    @Internal
    public boolean weigh(RerunEvidence evidence) {
        if (filter == null || evidence.lastRun() >= FixTiming.MOST_CELLS) {
            return false;
        }
        reruns = evidence;
        probability = probabilityAfter(cleanRuns, filter, prior());
        return true;
    }

    /**
     * How often the control of the reruns that it weighs must fail for the probability to reach the given level.
     *
     * @hidden
     */
    @Internal
    public OptionalInt controlFailuresNeeded(double confidence) {
        ForwardFilter current = filter;
        RerunEvidence weighed = reruns;
        if (current == null || weighed == null) {
            return OptionalInt.empty();
        }
        Prior prior = prior();
        return IntStream.range(1, HORIZON)
                .filter(failures -> probabilityWith(weighed.with(failures), current, prior) >= confidence)
                .findFirst();
    }

    /**
     * Adds any number of clean runs at once.
     *
     * @hidden
     */
    @Internal
    public void passedSinceSettling(int runs) {
        cleanRuns += runs;
        job.addFixedRuns(weight * runs);
        closed.fixedRuns += weight * runs;
    }

    /**
     * Takes the job's prior once for all runs up to {@link #release}. A posterior that was saved gets its job here.
     *
     * @hidden
     */
    @Internal
    public void hold(Experience of) {
        job = of;
        held = job.priorWithout(taught);
    }

    /**
     * Tells the job what the clean runs since {@link #hold} have shown.
     *
     * @hidden
     */
    @Internal
    public void teach() {
        if (filter != null && untaught) {
            reteach(counts(filter, prior(), 1, 1));
        }
    }

    /**
     * Ends {@link #hold}.
     *
     * @hidden
     */
    @Internal
    public void release() {
        held = null;
    }

    private Prior prior() {
        return held == null ? job.priorWithout(taught) : held;
    }

    /**
     * How many runs in which it could have relapsed one more clean run teaches the job.
     *
     * @hidden
     */
    @Internal
    public double fixedRunsPerCleanRun() {
        return weight * (filter == null ? 1 : probability);
    }

    /**
     * Whether {@link #settle} has dropped the filter.
     *
     * @hidden
     */
    @Internal
    public boolean isSettled() {
        return filter == null;
    }

    /**
     * Comes before {@link #failed} if that failure surely is the one from before the silence.
     *
     * @hidden
     */
    @Internal
    public void rememberSilence() {
        misleadingSilence = Math.max(misleadingSilence, Math.min(LONGEST_MISLEADING_SILENCE, probability * cleanRuns));
    }

    /** Adds a run in which the issue occurred. */
    public void failed(Cue cue, Retries retries) {
        Prior prior = prior();
        if (filter == null) {
            recurred = false;
            closeEpisode(taught, 1);
            restart(1, new ForwardFilter(), retries, prior);
            return;
        }
        advance(filter, prior, cue);
        // Either it was never fixed, or it was and this is a new cause with the old symptom.
        double fixed = filter.fixed(prior);
        ExpectedCounts ifFixed = counts(filter, prior, 0, fixed > Double.MIN_NORMAL ? 1 / fixed : 0);
        double relapse = cleanRuns == 0 ? 0 : fixed * prior.relapseChance(cue);
        filter.fail(retries);
        recurred |= cleanRuns > 0;
        closeEpisode(ifFixed, relapse / (relapse + filter.failing(prior)));
        restart(relapse, filter, retries, prior);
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
        return cleanRunsNeeded(confidence, HORIZON);
    }

    /**
     * The same, but no more than the given number, which saves looking further.
     *
     * @hidden
     */
    @Internal
    public int cleanRunsNeeded(double confidence, int most) {
        if (filter == null || probability >= confidence) {
            return probability >= confidence ? 0 : most;
        }
        Prior prior = prior();
        ForwardFilter future = filter.copy();
        for (int run = 1; run < most; run++) {
            future.advance(prior, usualCue, prior.fixChance(usualCue) * interest(usualCue, age + run - 1), streak);
            future.pass();
            if (probabilityAfter(cleanRuns + run, future, prior) >= confidence) {
                return run;
            }
            if (run % RUNS_PER_BOUND == 1
                    && reruns == null
                    && future.mostProbableFixedAfter(most - run, prior) < confidence) {
                break;
            }
        }
        return most;
    }

    /** If it is fixed, where; index 0 is the first run after the last failure. Empty until there is such a run. */
    public Optional<Location> location(double confidence) {
        return cleanRuns == 0 ? Optional.empty() : Optional.of(filter == null ? settledAt : locate(confidence));
    }

    private Location locate(double confidence) {
        return timing.locate(confidence, reruns == null ? run -> 1 : reruns::ifFixedIn);
    }

    /** The filter is the present one, or one that has looked ahead from it and so has the same scale. */
    private double probabilityWith(RerunEvidence evidence, ForwardFilter current, Prior prior) {
        double soFar = requireNonNull(filter).fixed(prior);
        double before = soFar * timing.shareBefore(evidence.firstRun());
        double upTo = soFar * timing.shareBefore(evidence.lastRun() + 1);
        return evidence.probabilityFixed(
                new RerunEvidence.Masses(
                        upTo - before, Math.max(0, current.fixed(prior) - upTo), current.failing(prior)),
                prior);
    }

    /** The filter forgets a silence once it takes the return for a new cause, so the doubt that it leaves is added here. */
    private double probabilityAfter(int silence, ForwardFilter current, Prior prior) {
        double fixed = reruns == null ? current.probabilityFixed(prior) : probabilityWith(reruns, current, prior);
        if (misleadingSilence == 0 || timing.chances()[Cue.CLAIMED.ordinal()] > 0) {
            return fixed;
        }
        // It starts at a half, and is down to 5% after the required silence. A repaired break is no lull.
        double doubt = 0.5 * StrictMath.pow(0.1, silence / (SILENCES_AFTER_RETURN * misleadingSilence));
        double repaired =
                current.fixed(prior, Regime.BREAK, Regime.COUNT) / (current.fixed(prior) + current.failing(prior));
        return Math.min(fixed, 1 - doubt * (1 - repaired));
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

    /** How much of its usual chance of a fix a run has. */
    private double interest(Cue cue, double age) {
        if (!cue.touchesIssue()) {
            return 1 / (1 + age / NEGLECT_RUNS);
        }
        return cue == Cue.CLAIMED ? 1 : 1 / (1 + StrictMath.pow(cleanRuns / FORGOTTEN_RUNS, 4));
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
        filter = current;
        timing = new FixTiming();
        streak = cleanRuns == 0 ? streak + 1 : 1;
        cleanRuns = 0;
        probability = 0;
        reruns = null;
        reteach(counts(current, prior, 1, 1));
    }

    private ExpectedCounts counts(ForwardFilter current, Prior prior, double failingFactor, double fixedFactor) {
        ExpectedCounts counts = current.regimes(prior, weight * failingFactor, weight * fixedFactor);
        if (!recurred) {
            // One streak shows no shape, and two such issues would only talk each other into a rare one.
            Arrays.fill(counts.shapes, 0);
        }
        double flakyFixed = weight * fixedFactor * current.fixed(prior, 0, Regime.FLAKY);
        timing.teach(counts, counts.flakes - flakyFixed, flakyFixed);
        Doubles.add(counts.chances, outlived, counts.flakes);
        counts.fixedRuns = weight * fixedFactor * current.fixed(prior) * cleanRuns;
        return counts;
    }

    private void reteach(ExpectedCounts counts) {
        job.add(taught, -1);
        job.add(counts, 1);
        taught = counts;
        untaught = false;
    }
}
