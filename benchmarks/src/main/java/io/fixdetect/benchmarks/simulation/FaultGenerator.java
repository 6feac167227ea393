package io.fixdetect.benchmarks.simulation;

import java.util.SplittableRandom;

/** Draws the issues of a population. */
@FunctionalInterface
public interface FaultGenerator {
    int BUILDS = 1200;
    int STARTS = 600;

    /** 2% to 60%, and 40% of them never fixed. */
    FaultGenerator FLAKY = flaky(0.02, 0.4);

    FaultGenerator HARD_BREAKS = random -> Fault.hardBreak(random.nextInt(STARTS), random.nextInt(1, 7));

    Fault draw(SplittableRandom random);

    /** Rates are log-uniform up to 60%; a fix comes after 40 to 300 builds. */
    static FaultGenerator flaky(double lowestRate, double neverFixed) {
        return random -> {
            int start = random.nextInt(STARTS);
            int fix = random.nextDouble() < neverFixed ? TestHistory.NEVER : start + random.nextInt(40, 301);
            return Fault.flaky(start, fix, Math.exp(random.nextDouble(Math.log(lowestRate), Math.log(0.6))));
        };
    }

    /** Makes 30% of the issues hard breaks. */
    default FaultGenerator withHardBreaks() {
        return random -> (random.nextDouble() < 0.3 ? HARD_BREAKS : this).draw(random);
    }

    default FaultGenerator in(Bursts bursts) {
        return random -> bursts.gather(draw(random), BUILDS, random);
    }

    /** A third of the fixes only cut the rate tenfold. For faults of a steady rate. */
    default FaultGenerator withPartialFixes() {
        return random -> {
            Fault fault = draw(random);
            double rate = fault.chanceAt(fault.start());
            return random.nextInt(3) == 0 ? Fault.step(fault.start(), rate, fault.fix(), rate / 10) : fault;
        };
    }
}
