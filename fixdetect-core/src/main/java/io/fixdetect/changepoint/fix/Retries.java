package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.OUTLASTS_RETRIES;

/**
 * What followed the first failed attempt of a run.
 *
 * @param failed how many retries failed too
 * @param passed whether a retry passed in the end
 */
public record Retries(int failed, boolean passed) {
    public static final Retries NONE = new Retries(0, false);

    public Retries {
        if (failed < 0) {
            throw new IllegalArgumentException("failed retries must not be negative: " + failed);
        }
    }

    /** Of two runs in one build, the one that looks less like a hard break. */
    public Retries milder(Retries other) {
        if (passed != other.passed) {
            return passed ? this : other;
        }
        return failed <= other.failed ? this : other;
    }

    /** The chance of a failure followed by these retries, where runs fail at the given rate. */
    double likelihood(double rate) {
        double byChance = (1 - OUTLASTS_RETRIES) * StrictMath.pow(rate, failed);
        return rate * (passed ? byChance * (1 - rate) : OUTLASTS_RETRIES + byChance);
    }
}
