package io.fixdetect.benchmarks.causal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.benchmarks.causal.Defects4j.Labelled;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** How well a grouping agrees with the labels, over all pairs of failures. Proposing no pair is precise. */
record PairScore(double precision, double recall, double f1) {
    static PairScore of(Collection<Labelled> failures, Function<Labelled, Object> group) {
        double proposed = pairs(failures, group);
        double real = pairs(failures, Labelled::bug);
        double right = pairs(failures, failure -> List.of(failure.bug(), group.apply(failure)));
        return new PairScore(
                proposed == 0 ? 1 : right / proposed,
                real == 0 ? 1 : right / real,
                proposed + real == 0 ? 1 : 2 * right / (proposed + real));
    }

    private static double pairs(Collection<Labelled> failures, Function<Labelled, Object> key) {
        return failures.stream().collect(groupingBy(key, counting())).values().stream()
                .mapToDouble(size -> size * (size - 1) / 2.0)
                .sum();
    }

    static PairScore mean(Collection<PairScore> scores) {
        return new PairScore(
                scores.stream().mapToDouble(PairScore::precision).average().orElse(Double.NaN),
                scores.stream().mapToDouble(PairScore::recall).average().orElse(Double.NaN),
                scores.stream().mapToDouble(PairScore::f1).average().orElse(Double.NaN));
    }
}
