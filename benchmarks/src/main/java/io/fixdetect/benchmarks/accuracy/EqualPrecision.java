package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.SimulatedJob;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The quickest passes-in-a-row rule that is at least as precise as some other rule. */
record EqualPrecision(PassesInARow rule, SimulationScore score) {
    /** Tries every length in turn, since precision need not rise with each. Empty if none is precise enough. */
    static Optional<EqualPrecision> search(double precision, List<SimulatedJob> jobs) {
        return Stream.iterate(1, passes -> passes + 1)
                .map(PassesInARow::new)
                .map(rule -> new EqualPrecision(rule, SimulationScore.of(rule, jobs)))
                .takeWhile(candidate -> candidate.score.precision().whole() > 0)
                .filter(candidate -> candidate.score.precision().value() >= precision)
                .findFirst();
    }
}
