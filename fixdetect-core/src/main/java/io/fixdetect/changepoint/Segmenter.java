package io.fixdetect.changepoint;

import java.util.List;

/**
 * A way to find the change points of a whole series. All of ours are thread-safe and give the same answer every time.
 *
 * <pre>{@code
 * Segmenter.automatic().segment(milliseconds).changes();
 * Segmenter.exact(Objective.of(Cost.poisson()).withMinSize(5)).segment(Series.ofCounts(crashes, hours));
 * }</pre>
 *
 * @see EDivisive
 */
@FunctionalInterface
public interface Segmenter {
    Segmentation segment(Series series);

    default Segmentation segment(double... values) {
        return segment(Series.of(values));
    }

    /** In parallel, on the common pool. The results are in the order of the series. */
    default List<Segmentation> segmentAll(List<Series> series) {
        return series.parallelStream().map(this::segment).toList();
    }

    /** Needs no settings. It finds steps and turns of the trend, and passes over spikes and noise that wanders. */
    static Segmenter automatic() {
        return new AutomaticSegmenter();
    }

    /** The best segmentation, by {@link #fpop} where the cost allows and otherwise by {@link #pelt}. */
    static Segmenter exact(Objective objective) {
        return series -> objective.solve(series, CutSearch::exact);
    }

    /** Exact for any cost, but quadratic in the length of a segment. */
    static Segmenter pelt(Objective objective) {
        return series -> objective.solve(series, Pelt::search);
    }

    /** Exact, and close to linear however few the changes. Only for the mean, ranks, binomial and Poisson costs. */
    static Segmenter fpop(Objective objective) {
        return series -> objective.solve(series, Fpop::search);
    }

    /** Approximate, in time n log n for any cost. */
    static Segmenter seededBinary(Objective objective) {
        return series -> objective.solve(series, new SeededBinary(Splits::best));
    }
}
