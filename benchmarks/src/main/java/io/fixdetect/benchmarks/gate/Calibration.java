package io.fixdetect.benchmarks.gate;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import java.util.Collections;
import java.util.stream.IntStream;

/** How often the failures that were given some probability of being the change's really were. */
final class Calibration {
    private static final int[] EDGES = {0, 1, 5, 15, 30, 50, 70, 85, 95, 99, 100};

    private final Share[] bins =
            Collections.nCopies(EDGES.length - 1, Share.NONE).toArray(Share[]::new);

    void add(double probability, boolean caused) {
        bins[binOf(probability)] = bins[binOf(probability)].plus(new Share(caused ? 1 : 0, 1));
    }

    private static int binOf(double probability) {
        return (int) IntStream.range(1, EDGES.length - 1)
                .filter(edge -> 100 * probability >= EDGES[edge])
                .count();
    }

    Share near(double probability) {
        return bins[binOf(probability)];
    }

    static Table table(Calibration withoutReruns, Calibration withReruns) {
        Table table = new Table(
                "Failures that were the change's, in all mixes", "probability given", "without reruns", "with reruns");
        for (int bin = 0; bin < EDGES.length - 1; bin++) {
            table.row(EDGES[bin] + " to " + EDGES[bin + 1] + "%", withoutReruns.bins[bin], withReruns.bins[bin]);
        }
        return table;
    }
}
