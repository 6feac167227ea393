package io.fixdetect.causal;

import io.fixdetect.model.Internal;
import io.fixdetect.model.Rate;
import java.util.List;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.special.Gamma;

/**
 * How much more a count varies from one stretch of time to the next than chance alone would make it, by Pearson's
 * statistic. Failures that come in bursts, and crashes on bad days, are worth fewer independent observations.
 *
 * @hidden
 */
@Internal
public record Dispersion(double chiSquared, int degreesOfFreedom) {
    public static final Dispersion UNKNOWN = new Dispersion(0, 0);

    /** With fewer, the statistic says nothing. */
    public static final int FEWEST_OCCURRENCES = 3;

    private static final int MOST_STRETCHES = 8;

    /** A stretch of runs must be long enough to hold a burst. */
    private static final int FEWEST_RUNS = 5;

    private static final double PLAIN = 0.001;
    private static final double CAUTION = 0.1;

    /** Takes consecutive builds or periods. */
    public static Dispersion of(List<Rate> series, Counting counting) {
        return of(series, counting, MOST_STRETCHES);
    }

    /** Between the two halves alone. That says little of one series, but misses less of a long burst. */
    public static Dispersion ofHalves(List<Rate> series, Counting counting) {
        return of(series, counting, 2);
    }

    private static Dispersion of(List<Rate> series, Counting counting, int mostStretches) {
        Rate all = Rate.sum(series);
        int stretches = Math.min(mostStretches, series.size() / (counting == Counting.RUNS ? FEWEST_RUNS : 1));
        double chiSquared = 0;
        int used = 0;
        for (int i = 0; i < stretches && all.count() >= FEWEST_OCCURRENCES; i++) {
            Rate stretch = Rate.sum(series.subList(i * series.size() / stretches, (i + 1) * series.size() / stretches));
            double variance = counting.variance(all.value(), stretch.exposure());
            if (variance > 0) {
                chiSquared += Math.pow(stretch.count() - all.value() * stretch.exposure(), 2) / variance;
                used++;
            }
        }
        return used < 2 ? UNKNOWN : new Dispersion(chiSquared, used - 1);
    }

    public Dispersion plus(Dispersion other) {
        return new Dispersion(chiSquared + other.chiSquared, degreesOfFreedom + other.degreesOfFreedom);
    }

    /** The factor on the variance; at least 1. */
    public double factor() {
        return degreesOfFreedom == 0 ? 1 : Math.max(1, chiSquared / degreesOfFreedom);
    }

    /** A factor that the true one is unlikely to exceed. From few stretches, the plain one is often far too low. */
    public double cautiousFactor() {
        if (degreesOfFreedom == 0) {
            return 1;
        }
        return Math.max(
                1,
                chiSquared / new ChiSquaredDistribution(null, degreesOfFreedom).inverseCumulativeProbability(CAUTION));
    }

    /** Whether independent observations would hardly ever vary this much. */
    public boolean isBeyondChance() {
        return degreesOfFreedom > 0 && Gamma.regularizedGammaQ(degreesOfFreedom / 2.0, chiSquared / 2) < PLAIN;
    }
}
