package io.fixdetect.issue;

import static io.fixdetect.parameters.BlameParameters.PASSED_WITH_A_BREAK;

import io.fixdetect.changepoint.fix.Onset;
import io.fixdetect.model.Tally;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A rise or fall in an issue's rate: how well a change in each build would explain the runs around it. */
public final class RateStep {
    /** How many runs on either side of a step are weighed. */
    static final int REACH = 500;

    /** No overlap with the issue makes up for a likelihood below this. */
    private static final double NEGLIGIBLE = 1e-5;

    private final ExposureLog log;
    private final boolean rises;
    private final int fromRun;
    private final int toRun;
    private int firstBuild;
    private double[] likelihoods = new double[0];
    private double earlier;

    private RateStep(ExposureLog log, boolean rises, int fromRun, int toRun) {
        this.log = log;
        this.rises = rises;
        this.fromRun = fromRun;
        this.toRun = toRun;
        firstBuild = log.buildOf(toRun - 1);
    }

    /** A rise near one of the runs from one up to another. */
    static RateStep rise(ExposureLog log, int from, int near, int to) {
        RateStep step = new RateStep(log, true, Math.max(from, near - REACH), to);
        int end = Math.min(to, near + REACH);
        int[] failures = log.failuresBetween(step.fromRun, end);
        double[] byRun = Onset.likelihoods(
                Arrays.stream(failures).map(run -> run - step.fromRun).toArray(), end - step.fromRun);
        step.earlier = byRun[0];
        step.spread(byRun, step.fromRun, true);
        return step;
    }

    /** As {@link #rise}. A fall is a rise when the runs are read backwards. */
    static RateStep fall(ExposureLog log, int from, int near, int to) {
        RateStep step = new RateStep(log, false, from, to);
        int end = Math.min(to, near + REACH);
        int[] failures = log.failuresBetween(Math.max(from, Math.min(near - REACH, log.failureBefore(near))), end);
        double[] backwards = Onset.likelihoods(
                Arrays.stream(failures).map(run -> end - 1 - run).sorted().toArray(), end - failures[0]);
        double[] byRun = IntStream.range(1, backwards.length)
                .mapToDouble(run -> backwards[backwards.length - run])
                .toArray();
        step.spread(byRun, end - byRun.length, false);
        return step;
    }

    /** A fall of which the history shows nothing. */
    public static RateStep unseenFall(ExposureLog log) {
        return new RateStep(log, false, 0, log.runs());
    }

    /** Builds in which the tests did not run may hold the change just as well as the next in which they did. */
    private void spread(double[] byRun, int offset, boolean openStart) {
        int[] runs = IntStream.range(0, byRun.length)
                .filter(run -> byRun[run] >= NEGLIGIBLE)
                .toArray();
        if (runs.length == 0) {
            return;
        }
        int first = runs[0];
        int last = runs[runs.length - 1];
        firstBuild = openStart && first == 0 ? log.buildOf(offset) : log.buildOf(offset + first - 1) + 1;
        likelihoods = new double[log.buildOf(offset + last) + 1 - firstBuild];
        for (int run = first, from = 0; run <= last; run++) {
            int to = log.buildOf(offset + run) + 1 - firstBuild;
            Arrays.fill(likelihoods, from, to, byRun[run]);
            from = to;
        }
    }

    /** Rules out the builds after the given one, if it is a candidate. */
    public RateStep noLaterThan(int build) {
        if (build >= firstBuild && build - firstBuild < likelihoods.length) {
            likelihoods = Arrays.copyOf(likelihoods, build - firstBuild + 1);
        }
        return this;
    }

    /**
     * Weighs that the issue began by breaking so many runs in a row, after passes that no break can have been there for. One
     * failure may as well be the first sign of an old flake, and two that of a recent one.
     */
    public RateStep ofBreak(int runs) {
        if (runs < 2 || log.firstRun() == 0) {
            return this;
        }
        earlier *= PASSED_WITH_A_BREAK;
        int lastPass = Math.min(log.buildOf(-1), firstBuild + likelihoods.length - 1);
        for (int build = firstBuild; runs >= Breaks.LASTING && build <= lastPass; build++) {
            likelihoods[build - firstBuild] *= PASSED_WITH_A_BREAK;
        }
        return this;
    }

    public boolean rises() {
        return rises;
    }

    public int firstBuild() {
        return firstBuild;
    }

    /** How many builds from the first on are candidates. */
    public int builds() {
        return likelihoods.length;
    }

    public double likelihood(int build) {
        return likelihoods[build - firstBuild];
    }

    /** The likelihood of any build before the runs that are known. */
    public double earlier() {
        return earlier;
    }

    public Tally before(int build) {
        return log.between(fromRun, runAt(build));
    }

    public Tally after(int build) {
        return log.between(runAt(build), toRun);
    }

    private int runAt(int build) {
        return Math.max(fromRun, Math.min(toRun, log.firstRunFrom(build)));
    }
}
