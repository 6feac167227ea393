package io.fixdetect.cli.evidence;

import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.EDivisiveMedians;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.Series;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import io.fixdetect.cli.common.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which change-point method to use, and its settings. */
final class MethodOptions {
    private static final List<String> PENALISED = List.of("pelt", "fpop", "binseg");

    private static final Map<String, Integer> USUAL_MIN_SIZES =
            Map.of("e-divisive", EDivisive.USUAL_MIN_SIZE, "edm", EDivisiveMedians.USUAL_MIN_SIZE);

    /** Beyond this length, the methods with a permutation test take minutes. */
    private static final int LONG_FOR_PERMUTATIONS = 10_000;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description =
                    "One of auto, pelt, fpop, binseg, e-divisive, edm, cusum, focus and bayesian. The default is auto, or pelt if you give a cost, a penalty or a minimum size.")
    private @Nullable String method;

    @Option(
            names = "--cost",
            paramLabel = "NAME",
            description =
                    "What pelt, fpop and binseg look for a change in: mean (the default), mean-variance, trend, binomial, poisson or ranks.")
    private @Nullable String cost;

    @Option(
            names = "--penalty",
            paramLabel = "P",
            description =
                    "What a change must save, in the cost's unit. A higher penalty finds fewer changes. By default it follows from the noise. For cusum and focus, it is the threshold of an alarm.")
    private @Nullable Double penalty;

    @Option(
            names = "--min-size",
            paramLabel = "N",
            description =
                    "The fewest values in a segment (default: 1; 2 with trend, 5 with mean-variance, 30 for e-divisive, 24 for edm).")
    private @Nullable Integer minSize;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the random orders that e-divisive and edm try (default: 1).")
    private @Nullable Long seed;

    /** A setting of the penalised methods, given alone, picks the exact one. */
    String name() {
        if (method == null) {
            return cost == null && penalty == null && minSize == null ? "auto" : "pelt";
        }
        return method.toLowerCase(Locale.ROOT);
    }

    Segmenter segmenter() {
        Segmenter segmenter = UsageException.check(this::chosen);
        allowOnly(cost, "--cost", PENALISED);
        allowOnly(penalty, "--penalty", with(PENALISED, "edm", "cusum", "focus"));
        allowOnly(minSize, "--min-size", with(PENALISED, "edm", "e-divisive"));
        allowOnly(seed, "--seed", List.of("edm", "e-divisive"));
        return segmenter;
    }

    /** Why the method does not suit a series of this length, if it does not. */
    Optional<String> warningFor(Series series) {
        int usual = USUAL_MIN_SIZES.getOrDefault(name(), 1);
        int fewest = minSize == null ? usual : minSize;
        if (fewest > 1 && series.length() / 2 < fewest) {
            return Optional.of(
                    "no change can be found in " + series.length() + " values with a --min-size of " + fewest);
        }
        return series.length() > LONG_FOR_PERMUTATIONS && USUAL_MIN_SIZES.containsKey(name())
                ? Optional.of(
                        name() + " takes quadratic time, so this will be slow; '--cost ranks' is robust and quick")
                : Optional.empty();
    }

    private static List<String> with(List<String> some, String... more) {
        return Stream.concat(some.stream(), Arrays.stream(more)).toList();
    }

    private void allowOnly(@Nullable Object given, String option, List<String> methods) {
        if (given != null && !methods.contains(name())) {
            throw new UsageException(option + " is not for " + name() + ", only for " + String.join(", ", methods));
        }
    }

    private Segmenter chosen() {
        Double threshold = penalty;
        return switch (name()) {
            case "auto" -> Segmenter.automatic();
            // The answer is the same, so the faster of the two exact searches gives it.
            case "pelt" -> Segmenter.exact(objective());
            case "fpop" -> Segmenter.fpop(objective());
            case "binseg" -> Segmenter.seededBinary(objective());
            case "e-divisive" -> eDivisive();
            case "edm" -> medians();
            case "cusum" ->
                online(family -> threshold == null ? Monitor.cusum(family) : Monitor.cusum(family, 1, threshold));
            case "focus" ->
                online(family -> threshold == null ? Monitor.focus(family) : Monitor.focus(family, threshold));
            case "bayesian" -> online(Monitor::bayesian);
            default ->
                throw new UsageException("there is no method " + method
                        + "; the methods are auto, pelt, fpop, binseg, e-divisive, edm, cusum, focus and bayesian");
        };
    }

    private static Segmenter online(Function<Family, Monitor> monitor) {
        return Monitor.asSegmenter(series -> monitor.apply(Family.of(series)));
    }

    private Objective objective() {
        Objective objective = Objective.of(
                switch (cost == null ? "mean" : cost.toLowerCase(Locale.ROOT)) {
                    case "mean" -> Cost.mean();
                    case "mean-variance" -> Cost.meanAndVariance();
                    case "trend" -> Cost.trend();
                    case "binomial" -> Cost.binomial();
                    case "poisson" -> Cost.poisson();
                    case "ranks" -> Cost.ranks();
                    default ->
                        throw new UsageException("there is no cost " + cost
                                + "; the costs are mean, mean-variance, trend, binomial, poisson and ranks");
                });
        objective = penalty == null ? objective : objective.withPenalty(penalty);
        return minSize == null ? objective : objective.withMinSize(minSize);
    }

    private Segmenter eDivisive() {
        EDivisive divisive = seed == null ? new EDivisive() : new EDivisive().withSeed(seed);
        return minSize == null ? divisive : divisive.withMinSize(minSize);
    }

    private Segmenter medians() {
        EDivisiveMedians medians = seed == null ? new EDivisiveMedians() : new EDivisiveMedians().withSeed(seed);
        medians = penalty == null ? medians : medians.withPenalty(penalty);
        return minSize == null ? medians : medians.withMinSize(minSize);
    }
}
