package io.fixdetect.benchmarks.simulation;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** What the builds of a simulated job say about their changed files. */
public enum ChangePolicy {
    /** Nothing. */
    UNKNOWN,
    /** Each build changes an unrelated file, and a fix also changes the file of its test. */
    EXPLAINING,
    /** Each build also changes the file of one test that failed lately, to no effect. Fixes leave no such sign. */
    MISLEADING;

    private static final int LATELY = 20;

    Optional<List<String>> changedFiles(int build, List<SimulatedIssue> issues, SplittableRandom random) {
        if (this == UNKNOWN) {
            return Optional.empty();
        }
        Stream<SimulatedIssue> touched = this == EXPLAINING
                ? issues.stream().filter(issue -> issue.fix() == build)
                : oneThatFailedLately(build, issues, random);
        return Optional.of(Stream.concat(
                        Stream.of("src/main/java/sim/Unrelated" + build + ".java"),
                        touched.map(SimulatedIssue::testFile))
                .toList());
    }

    private static Stream<SimulatedIssue> oneThatFailedLately(
            int build, List<SimulatedIssue> issues, SplittableRandom random) {
        List<SimulatedIssue> failing = issues.stream()
                .filter(issue -> issue.series().failureAfter(Math.max(0, build - LATELY) - 1) < build)
                .toList();
        return failing.isEmpty() ? Stream.empty() : Stream.of(failing.get(random.nextInt(failing.size())));
    }
}
