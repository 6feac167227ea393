package io.fixdetect.benchmarks.simulation;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/**
 * One test with one fault, and what came of it.
 *
 * @param fix the first build without the fault, or {@link TestHistory#NEVER}
 * @param failedReruns for the first rerun, the second and so on, the builds in which it failed as well
 * @param chance that an attempt fails on the code of a build
 */
public record SimulatedIssue(
        TestHistory series, int fix, boolean hardBreak, List<BitSet> failedReruns, IntToDoubleFunction chance) {
    private static final Attempt FAILED = Attempt.failed(Failure.UNKNOWN);

    /** One that is known only by its outcomes. */
    public SimulatedIssue(TestHistory series, int fix, boolean hardBreak, List<BitSet> failedReruns) {
        this(series, fix, hardBreak, failedReruns, build -> series.failed().get(build) ? 1 : 0);
    }

    Attempt attemptOn(int build, SplittableRandom random) {
        return random.nextDouble() < chance.applyAsDouble(build) ? FAILED : Attempt.PASSED;
    }

    public boolean isFixed() {
        return fix != TestHistory.NEVER;
    }

    String testFile() {
        return "src/test/java/" + new TestId(series.test()).className().replace('.', '/') + ".java";
    }

    List<Attempt> attemptsIn(int build) {
        if (!series.failed().get(build)) {
            return List.of(Attempt.PASSED);
        }
        List<Attempt> attempts = new ArrayList<>(List.of(FAILED));
        for (BitSet failed : failedReruns) {
            if (!failed.get(build)) {
                attempts.add(Attempt.PASSED);
                break;
            }
            attempts.add(FAILED);
        }
        return attempts;
    }
}
