package io.fixdetect.selection.learning;

import io.fixdetect.source.SourcePath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Compares tests with changed files, and with each other, under one path feature. The work is linear in each. */
final class PathSimilarity {
    /** Tests without failures that every term is credited with. */
    private static final double CREDIT = 3;

    private final PathFeature pathFeature;
    private final PathTerms pathTerms;
    private final int tests;

    PathSimilarity(FeatureHistory featureHistory, PathFeature pathFeature) {
        this.pathFeature = pathFeature;
        this.pathTerms = featureHistory.pathTerms(pathFeature);
        this.tests = featureHistory.all().size();
    }

    /** The cosine of a test with the changed files, each term at its greatest weight in any of them, up to 1. */
    ToDoubleFunction<TestHistory> toFiles(List<SourcePath> files) {
        if (files.isEmpty()) {
            return test -> 0;
        }
        double[] rarities =
                IntStream.range(0, pathTerms.size()).mapToDouble(this::rarity).toArray();
        double[] changed = new double[rarities.length];
        for (SourcePath file : files) {
            int[] terms = pathFeature.termsOf(file).stream()
                    .mapToInt(pathTerms::numberOf)
                    .toArray();
            double length = Math.sqrt(Arrays.stream(terms)
                    .mapToDouble(this::rarity)
                    .map(each -> each * each)
                    .sum());
            for (int term : terms) {
                if (term >= 0 && length > 0) {
                    changed[term] = Math.max(changed[term], rarities[term] / length);
                }
            }
        }
        return test -> {
            double shared = 0;
            double squares = 0;
            for (int term : test.terms(pathFeature)) {
                shared += rarities[term] * changed[term];
                squares += rarities[term] * rarities[term];
            }
            return shared == 0 ? 0 : Math.min(1, shared / Math.sqrt(squares));
        };
    }

    private double rarity(int term) {
        return StrictMath.log((tests + 1.0) / (pathTerms.testsWith(term) + 1));
    }

    /** Spreads the rates of a few tests over all that share terms with them. Most tests have never failed themselves. */
    ToDoubleFunction<TestHistory> smooth(Map<TestHistory, Double> rates) {
        double[] sums = new double[pathTerms.size()];
        rates.forEach((test, rate) -> {
            for (int term : test.terms(pathFeature)) {
                sums[term] += rate / (pathTerms.testsWith(term) + CREDIT);
            }
        });
        return test -> {
            double sum = 0;
            for (int term : test.terms(pathFeature)) {
                sum += sums[term];
            }
            return sum / Math.max(1, test.terms(pathFeature).length);
        };
    }
}
