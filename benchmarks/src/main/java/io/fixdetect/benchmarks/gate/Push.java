package io.fixdetect.benchmarks.gate;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * One build of a simulated team, with the truth about it. Every rule sees the same outcome of each attempt.
 *
 * @param facts the build without its report
 * @param faults of the tests that can fail in it
 * @param caused the tests whose failures are the change's
 */
record Push(
        Build facts, Kind kind, List<TestId> tests, Map<TestId, List<Fault>> faults, Set<TestId> caused, long seed) {
    enum Kind {
        MAIN,
        CLEAN,
        BREAK,
        /** It fails a fifth of the time or more, in a test that the change adds or edits. */
        PLAIN_NEW_FLAKE,
        OTHER_NEW_FLAKE
    }

    /** One way for a test to fail in this build, with its chance in each attempt of the change's code and of the base. */
    record Fault(Failure failure, double chance, double chanceOnBase) {}

    /** The first attempt is number 0. */
    Attempt attempt(TestId test, int number, boolean onBase) {
        SplittableRandom random =
                new SplittableRandom(seed + 1_000_003L * test.hashCode() + 2L * number + (onBase ? 1 : 0));
        return faults.getOrDefault(test, List.of()).stream()
                .filter(fault -> random.nextDouble() < (onBase ? fault.chanceOnBase : fault.chance))
                .findFirst()
                .map(fault -> Attempt.failed(fault.failure))
                .orElse(Attempt.PASSED);
    }

    /** The build where a failed test is retried up to so many times. */
    Build build(int retries) {
        return facts.toBuilder()
                .report(Report.of(tests.stream().map(test -> run(test, retries)).toList()))
                .build();
    }

    private TestRun run(TestId test, int retries) {
        List<Attempt> attempts = new ArrayList<>(List.of(attempt(test, 0, false)));
        while (attempts.size() <= retries && !attempts.contains(Attempt.PASSED)) {
            attempts.add(attempt(test, attempts.size(), false));
        }
        return new TestRun(test, attempts, Optional.empty());
    }

    /** How many tests run again where the whole suite does, up to so many times, until it passes. */
    int retriesOfWholeSuite(int retries) {
        return tests.size()
                * (int) IntStream.range(0, retries)
                        .takeWhile(number -> faults.keySet().stream()
                                .anyMatch(test ->
                                        attempt(test, number, false).outcome().isFailure()))
                        .count();
    }
}
