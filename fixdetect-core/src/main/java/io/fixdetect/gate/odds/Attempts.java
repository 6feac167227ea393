package io.fixdetect.gate.odds;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Tally;
import java.util.List;

/**
 * A test's attempts in one build, counted apart by what came before them, since a flake that has just failed often fails again.
 *
 * @param fresh the first attempt, and those that followed a pass
 */
public record Attempts(Tally fresh, Tally afterFailure) {
    /** More of them decide nothing further, and their likelihood would round to zero. */
    private static final int MOST_WEIGHED = 30;

    public static Attempts of(List<Attempt> attempts) {
        int[] failed = new int[2];
        int[] runs = new int[2];
        int before = 0;
        for (Attempt attempt : attempts) {
            if (attempt.outcome() != Outcome.SKIP) {
                int now = attempt.outcome().isFailure() ? 1 : 0;
                runs[before]++;
                failed[before] += now;
                before = now;
            }
        }
        return new Attempts(new Tally(failed[0], runs[0]), new Tally(failed[1], runs[1]));
    }

    public Tally all() {
        return new Tally(fresh.failed() + afterFailure.failed(), fresh.runs() + afterFailure.runs());
    }

    public boolean anyPassed() {
        return all().failed() < all().runs();
    }

    double likelihood(double rate, double rateAfterFailure) {
        return likelihood(fresh, rate) * likelihood(afterFailure, rateAfterFailure);
    }

    static double likelihood(Tally runs, double rate) {
        return power(rate, runs.failed()) * power(1 - rate, runs.runs() - runs.failed());
    }

    static double power(double chance, int times) {
        double product = 1;
        for (int i = Math.min(times, MOST_WEIGHED); i > 0; i--) {
            product *= chance;
        }
        return product;
    }
}
