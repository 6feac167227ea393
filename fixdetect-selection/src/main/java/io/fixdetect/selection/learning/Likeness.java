package io.fixdetect.selection.learning;

import io.fixdetect.selection.code.SourcePath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Compares tests with changed files, and with each other, under one facet. The work is linear in each. */
final class Likeness {
    /** Tests without failures that every term is credited with. */
    private static final double CREDIT = 3;

    private final Facet facet;
    private final Vocabulary vocabulary;
    private final int tests;

    Likeness(Memory memory, Facet facet) {
        this.facet = facet;
        this.vocabulary = memory.vocabulary(facet);
        this.tests = memory.all().size();
    }

    /** The cosine of a test with the changed files, each term at its greatest weight in any of them, up to 1. */
    ToDoubleFunction<TestRecord> toFiles(List<SourcePath> files) {
        if (files.isEmpty()) {
            return test -> 0;
        }
        double[] rarities =
                IntStream.range(0, vocabulary.size()).mapToDouble(this::rarity).toArray();
        double[] changed = new double[rarities.length];
        for (SourcePath file : files) {
            int[] terms =
                    facet.termsOf(file).stream().mapToInt(vocabulary::numberOf).toArray();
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
            for (int term : test.terms(facet)) {
                shared += rarities[term] * changed[term];
                squares += rarities[term] * rarities[term];
            }
            return shared == 0 ? 0 : Math.min(1, shared / Math.sqrt(squares));
        };
    }

    private double rarity(int term) {
        return StrictMath.log((tests + 1.0) / (vocabulary.testsWith(term) + 1));
    }

    /** Spreads the rates of a few tests over all that share terms with them. Most tests have never failed themselves. */
    ToDoubleFunction<TestRecord> smooth(Map<TestRecord, Double> rates) {
        double[] sums = new double[vocabulary.size()];
        rates.forEach((test, rate) -> {
            for (int term : test.terms(facet)) {
                sums[term] += rate / (vocabulary.testsWith(term) + CREDIT);
            }
        });
        return test -> {
            double sum = 0;
            for (int term : test.terms(facet)) {
                sum += sums[term];
            }
            return sum / Math.max(1, test.terms(facet).length);
        };
    }
}
