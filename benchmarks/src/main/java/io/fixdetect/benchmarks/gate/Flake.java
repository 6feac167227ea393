package io.fixdetect.benchmarks.gate;

import io.fixdetect.benchmarks.simulation.Bursts;
import io.fixdetect.model.Failure;
import java.util.SplittableRandom;

/** One flaky test, for as long as it lives. */
final class Flake {
    enum Kind {
        STEADY,
        BURSTY,
        /** It fails all attempts of a build, or none. */
        RETRY_PROOF
    }

    private static final Bursts BURSTS = new Bursts(20, 0.2, 0.9);

    final Kind kind;
    final double meanRate;
    final Failure failure;
    private boolean hot;

    Flake(Kind kind, double meanRate, Failure failure) {
        this.kind = kind;
        this.meanRate = meanRate;
        this.failure = failure;
    }

    /** Moves on to the next build of any branch, and gives its rate there. */
    double nextRate(SplittableRandom random) {
        double cools = 1 / BURSTS.meanSpell();
        hot ^= random.nextDouble() < (hot ? cools : cools * BURSTS.hotTime() / (1 - BURSTS.hotTime()));
        return kind == Kind.BURSTY ? BURSTS.chance(meanRate, hot) : meanRate;
    }
}
