package io.fixdetect.cli.polluters;

import io.fixdetect.model.Failure;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What happened in one JVM.
 *
 * @param runs in the order in which they ran
 * @param started how many runs of a class it began
 * @param problem why it ended before the last of them had; absent if it did not
 */
record JvmResults(List<TestRun> runs, int started, Optional<String> problem) {
    /** All invocations of a test together. One that did not run counts as skipped, and one whose class's set-up failed as failed. */
    Result resultOf(String test) {
        if (failureOf(test).isPresent()) {
            return Result.FAILED;
        }
        return of(test).anyMatch(run -> run.result() == Result.PASSED) ? Result.PASSED : Result.SKIPPED;
    }

    Optional<Failure> failureOf(String test) {
        boolean ran = of(test).anyMatch(run -> run.result() != Result.SKIPPED);
        return of(ran ? test : new TestId(test).className())
                .flatMap(run -> run.failures().stream())
                .findFirst();
    }

    private Stream<TestRun> of(String test) {
        return runs.stream().filter(run -> run.test().value().equals(test));
    }

    /** The test methods that ran. */
    List<String> order() {
        return runs.stream()
                .filter(run ->
                        run.result() != Result.SKIPPED && !run.test().name().isEmpty() && !isUnloadable(run))
                .map(run -> run.test().value())
                .distinct()
                .toList();
    }

    List<TestRun> unloadable() {
        return runs.stream().filter(JvmResults::isUnloadable).toList();
    }

    static boolean isUnloadable(TestRun run) {
        return run.test().name().equals("(cannot be loaded)");
    }
}
