package io.fixdetect.benchmarks.causal;

import java.util.List;

/**
 * Where the guilty one stands in a ranking. A tie counts by its expectation.
 *
 * @param ahead how many are ranked strictly higher
 * @param tied how many share its place, itself included
 */
record Rank(int ahead, int tied) {
    static final Rank UNLISTED = new Rank(Integer.MAX_VALUE / 2, 1);

    static <T> Rank in(List<T> ranking, T guilty) {
        return ranking.contains(guilty) ? new Rank(ranking.indexOf(guilty), 1) : UNLISTED;
    }

    /** Where all of them are tied. */
    static <T> Rank among(List<T> accused, T guilty) {
        return accused.contains(guilty) ? new Rank(0, accused.size()) : UNLISTED;
    }

    /** The chance that it is among the first so many. */
    double within(int places) {
        return Math.max(0, Math.min(1, (double) (places - ahead) / tied));
    }

    static double shareWithin(int places, List<Rank> ranks) {
        return ranks.stream().mapToDouble(rank -> rank.within(places)).average().orElse(Double.NaN);
    }
}
