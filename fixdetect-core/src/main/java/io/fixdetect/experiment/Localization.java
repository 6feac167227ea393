package io.fixdetect.experiment;

import io.fixdetect.causal.Contingency;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Spectrum;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Where a fault probably is, from the coverage of failing and passing tests alone.
 *
 * <p>A measure ranks the lines that a failing test ran. The usual next step, to give a method the score of its best line,
 * leaves many tied, although one with twenty such lines is likelier to hold the fault than one with two. So each line
 * casts a vote of 1/rank for its method, tied lines all taking the last rank of their tie. Ranks, unlike scores, mean the
 * same for every measure. The sum is then raised where the failing tests are named after the class or the method.
 *
 * @param ranking all that a failing test ran, best first
 */
public record Localization(Measure measure, Level level, int failingTests, int passingTests, List<Place> ranking) {
    public static final Measure DEFAULT_MEASURE = Measure.OCHIAI;

    /** Scores that are equal on paper must not differ by rounding. */
    private static final MathContext DIGITS = new MathContext(12);

    /** What is ranked. */
    public enum Level {
        LINE,
        METHOD,
        CLASS
    }

    /**
     * One line, method or class.
     *
     * @param rank how many are at least as suspect, itself included, so that tied ones all have the last rank of the tie
     * @param share of all votes
     * @param score the measure of its best line
     * @param table the tests that ran that line and those that did not
     * @param lines those with that score, where the spectrum has lines
     */
    public record Place(String name, int rank, double share, double score, Contingency table, List<Integer> lines) {
        public Place {
            lines = List.copyOf(lines);
        }
    }

    /** An element that a failing test ran. */
    private record CoveredElement(CodeName name, Contingency table, double score) {}

    private record Candidate(String name, List<CoveredElement> coveredElements, double votes) {}

    public Localization {
        ranking = List.copyOf(ranking);
    }

    /**
     * Ranks a spectrum.
     *
     * @throws IllegalArgumentException if no test failed
     */
    public static Localization of(Spectrum spectrum, Measure measure, Level level) {
        if (spectrum.failingTests().isEmpty()) {
            throw new IllegalArgumentException("no test failed, so there is no fault to look for");
        }
        List<CoveredElement> coveredElements = IntStream.range(
                        0, spectrum.elements().size())
                .filter(element -> spectrum.failingThatRan(element) > 0)
                .mapToObj(element -> covered(spectrum, element, measure))
                .sorted(Comparator.comparingDouble(CoveredElement::score).reversed())
                .toList();
        List<Candidate> candidates =
                candidates(coveredElements, level, new TestNameHints(spectrum.failingTests(), level));
        int[] ranks = ranks(candidates.size(), i -> candidates.get(i).votes);
        double votes = candidates.stream().mapToDouble(Candidate::votes).sum();
        List<Place> ranking = IntStream.range(0, ranks.length)
                .mapToObj(i -> place(candidates.get(i), ranks[i], votes))
                .toList();
        return new Localization(measure, level, spectrum.failingTests().size(), spectrum.passingTests(), ranking);
    }

    private static CoveredElement covered(Spectrum spectrum, int element, Measure measure) {
        int failing = spectrum.failingThatRan(element);
        int passing = spectrum.passingThatRan(element);
        Contingency table = new Contingency(
                failing, passing, spectrum.failingTests().size() - failing, spectrum.passingTests() - passing);
        return new CoveredElement(CodeName.parse(spectrum.elements().get(element)), table, rounded(measure.of(table)));
    }

    /** Takes the elements best first, and returns the candidates so. Their names only order those that share a rank. */
    private static List<Candidate> candidates(
            List<CoveredElement> coveredElements, Level level, TestNameHints nameHints) {
        int[] ranks = ranks(coveredElements.size(), i -> coveredElements.get(i).score);
        Map<String, List<Integer>> byName = new LinkedHashMap<>();
        for (int i = 0; i < ranks.length; i++) {
            byName.computeIfAbsent(coveredElements.get(i).name.at(level), unused -> new ArrayList<>())
                    .add(i);
        }
        List<Candidate> candidates = new ArrayList<>();
        byName.forEach((name, own) -> {
            double votes = own.stream().mapToDouble(i -> 1.0 / ranks[i]).sum();
            double factor = nameHints.factorOf(coveredElements.get(own.get(0)).name);
            candidates.add(
                    new Candidate(name, own.stream().map(coveredElements::get).toList(), rounded(votes * factor)));
        });
        candidates.sort(Comparator.comparingDouble(Candidate::votes).reversed().thenComparing(Candidate::name));
        return candidates;
    }

    /** For sorted values, counted from 1. */
    private static int[] ranks(int size, IntToDoubleFunction value) {
        int[] ranks = new int[size];
        for (int start = 0, end = 0; start < size; start = end) {
            while (end < size && value.applyAsDouble(end) == value.applyAsDouble(start)) {
                end++;
            }
            Arrays.fill(ranks, start, end, end);
        }
        return ranks;
    }

    private static Place place(Candidate candidate, int rank, double allVotes) {
        CoveredElement best = candidate.coveredElements.get(0);
        List<Integer> lines = candidate.coveredElements.stream()
                .filter(covered -> covered.score == best.score && covered.name.line() > 0)
                .map(covered -> covered.name.line())
                .distinct()
                .sorted()
                .toList();
        return new Place(candidate.name, rank, candidate.votes / allVotes, best.score, best.table, lines);
    }

    private static double rounded(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    }
}
