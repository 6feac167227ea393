package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Share;
import java.util.List;

/** The runs that it took to confirm each of some fixes; infinity for each that was missed. */
record ConfirmationDelays(List<Double> runs) {
    Share confirmed() {
        return Share.of(runs, Double::isFinite);
    }

    /** Counts the misses, so that a rule cannot look quick by confirming only the easy fixes. */
    double median() {
        List<Double> sorted = runs.stream().sorted().toList();
        return sorted.isEmpty()
                ? Double.NaN
                : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
