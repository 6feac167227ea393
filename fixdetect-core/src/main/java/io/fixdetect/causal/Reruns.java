package io.fixdetect.causal;

import io.fixdetect.model.Tally;

/**
 * How many reruns it takes to show that a failure has become rarer. Each rule names its goal before the first run, and one
 * failure ends it, so looking after every run adds no error: code that fails as often as before reaches the goal with a
 * probability of at most {@code 1 - confidence}, whatever its rate.
 */
public final class Reruns {
    /** Stands for a goal that cannot be reached. */
    public static final int NEVER = Integer.MAX_VALUE;

    private static final int MOST_RUNS = 1_000_000;

    private Reruns() {}

    /**
     * How many clean runs it takes to beat some earlier ones: so many that, at one rate throughout, all failures would
     * hardly have come first. This is Fisher's exact test, which allows for how little a few failures say of the rate.
     */
    public static int cleanRunsNeeded(Tally earlier, double confidence) {
        double allFirst = 1;
        for (int runs = 1; runs <= MOST_RUNS && earlier.failed() > 0; runs++) {
            allFirst *= 1 - earlier.failed() / ((double) earlier.runs() + runs);
            if (allFirst <= 1 - confidence) {
                return runs;
            }
        }
        return NEVER;
    }

    /**
     * How often a control must fail before the code that is paired with it fails once. At equal rates, a pair with a failure
     * has it on the control's side alone with a probability of at most a half.
     */
    public static int controlFailuresNeeded(double confidence) {
        return (int) Math.ceil(Math.log(1 - confidence) / Math.log(0.5));
    }

    /** The rate that so many clean runs rule out, with all above it. */
    public static double rateRuledOut(int cleanRuns, double confidence) {
        return cleanRuns == 0 ? 1 : -Math.expm1(Math.log(1 - confidence) / cleanRuns);
    }
}
