package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.Optional;

/**
 * A logarithm under which skewed noise is about normal. Durations have a floor and a long tail above it, and a few slow
 * runs in a row look like a step unless the tail is drawn in.
 *
 * <p>The scale starts near the floor, or near the ceiling if the tail points down. Its bend is chosen as Box and Cox
 * (1964) choose theirs, by the likelihood of the noise, here of the differences between neighbours. Since the floor is
 * estimated, neither the unit nor the zero of the values matters. Beyond the floor the scale is mirrored.
 *
 * @param floor where the scale is 0
 * @param width the distance from the floor up to which the scale is about straight
 */
record LogScale(double floor, double width) {
    private static final int MOST_PAIRS = 2000;
    private static final int FEWEST_PAIRS = 10;

    /** The share of the values that lie beyond the floor, so that a few stray ones cannot set it. */
    private static final double STRAY = 0.02;

    /** A difference of more than so many typical ones is a step or a spike, and says nothing of the noise. */
    private static final double OUTLYING = 20;

    /** The widths that are tried, in distances from the floor to the median. They suit sigmas from 0.1 to 2.5. */
    private static final double WIDEST = 4;

    private static final double NARROWEST = 1.0 / 128;

    /** Twice the log-likelihood that a bend must gain, which normal noise seldom gives it. */
    private static final double PRICE = 4;

    /** With less {@link #growthOfNoise} than this, no bend would gain its price. */
    private static final double HINT = 1.5;

    /** Empty if the values are best left as they are. */
    static Optional<LogScale> fittedTo(double[] values) {
        double[] pairs = usualPairs(values);
        if (pairs.length < 2 * FEWEST_PAIRS) {
            return Optional.empty();
        }
        double growth = growthOfNoise(pairs);
        if (!(Math.abs(growth) > HINT)) {
            return Optional.empty();
        }
        double[] ranked = pairs.clone();
        int stray = (int) (STRAY * ranked.length);
        double floor = Quantiles.atRank(ranked, growth > 0 ? stray : ranked.length - 1 - stray);
        double reach = Math.abs(Quantiles.atRank(ranked, ranked.length / 2) - floor);
        double plain = misfit(pairs);
        double least = plain;
        Optional<LogScale> best = Optional.empty();
        for (double share = WIDEST; reach > 0 && share >= NARROWEST; share /= 2) {
            LogScale scale = new LogScale(floor, share * reach);
            double misfit = scale.misfitOf(pairs);
            if (!(misfit < least)) {
                break;
            }
            least = misfit;
            best = Optional.of(scale);
        }
        return least < plain - PRICE ? best : Optional.empty();
    }

    /** The correlation of the pairs' distances with their levels, in standard errors. It is cheap, unlike logarithms. */
    private static double growthOfNoise(double[] pairs) {
        double count = pairs.length / 2.0;
        double levels = 0;
        double distances = 0;
        double levelSquares = 0;
        double distanceSquares = 0;
        double products = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            double level = (pairs[i] - pairs[0]) + (pairs[i + 1] - pairs[0]);
            double distance = Math.abs(pairs[i + 1] - pairs[i]);
            levels += level;
            distances += distance;
            levelSquares += level * level;
            distanceSquares += distance * distance;
            products += level * distance;
        }
        return (products - levels * distances / count)
                / Math.sqrt(levelSquares - levels * levels / count)
                / Math.sqrt((distanceSquares - distances * distances / count) / count);
    }

    double[] of(double[] values) {
        double[] scaled = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            double distance = values[i] - floor;
            scaled[i] = Math.copySign(Math.log(1 + Math.min(Math.abs(distance) / width, Double.MAX_VALUE)), distance);
        }
        return scaled;
    }

    double valueAt(double scaled) {
        double value = floor + Math.copySign(width * Math.expm1(Math.abs(scaled)), scaled);
        // Rounding must not take the largest value beyond the limit.
        return Math.max(-Series.LARGEST, Math.min(Series.LARGEST, value));
    }

    /** With the slope of the scale at each value, without which any scale that shrinks the values would win. */
    private double misfitOf(double[] pairs) {
        double[] scaled = of(pairs);
        double shrinking = pairs.length * Math.log(width);
        for (double value : scaled) {
            shrinking += Math.abs(value);
        }
        return misfit(scaled) + shrinking;
    }

    /** Minus twice the log-likelihood of the differences. They are taken to be Laplacian, which forgives small steps. */
    private static double misfit(double[] pairs) {
        double sum = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            sum += Math.abs(pairs[i + 1] - pairs[i]);
        }
        return pairs.length * Math.log(sum);
    }

    /** Neighbours, side by side. */
    private static double[] usualPairs(double[] values) {
        int[] firsts = Noise.sampleOfPairs(values.length, MOST_PAIRS);
        double[] distances = new double[firsts.length];
        Arrays.setAll(distances, i -> Math.abs(values[firsts[i] + 1] - values[firsts[i]]));
        double limit = firsts.length == 0 ? 0 : OUTLYING * Quantiles.atRank(distances, firsts.length / 2);
        double[] pairs = new double[2 * firsts.length];
        int size = 0;
        for (int first : firsts) {
            if (Math.abs(values[first + 1] - values[first]) < limit) {
                pairs[size++] = values[first];
                pairs[size++] = values[first + 1];
            }
        }
        return Arrays.copyOf(pairs, size);
    }
}
