package io.fixdetect.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A way to decide that a failure is fixed. A verdict may rest only on its own build and earlier ones. */
interface Judge {
    String name();

    Verdicts judge(Job job);

    /** The judges of every comparison, ours first. */
    static List<Judge> all() {
        Stream<Judge> rules = IntStream.of(1, 5, 20, 100, 300).mapToObj(PassesInARow::new);
        return Stream.concat(Stream.of(FixDetectorJudge.INSTANCE), rules).toList();
    }
}
