package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Job;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A way to decide that a failure is fixed. A verdict may rest only on its own build and earlier ones. */
interface FixRule {
    String name();

    FixVerdicts rule(Job job);

    /** The rules of every comparison, ours first. */
    static List<FixRule> all() {
        Stream<FixRule> rules = IntStream.of(1, 5, 20, 100, 300).mapToObj(PassesInARow::new);
        return Stream.concat(Stream.of(FixDetectorRule.INSTANCE), rules).toList();
    }
}
