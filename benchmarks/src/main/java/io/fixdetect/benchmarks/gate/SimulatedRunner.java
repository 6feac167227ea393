package io.fixdetect.benchmarks.gate;

import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.parameters.GateParameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs the tests of one simulated build again, within the command line's default budget. */
final class SimulatedRunner implements TestRunner {
    private final Push push;
    private final Map<TestId, Integer> attempts = new HashMap<>();
    private int runs;
    private int ofFailedTests;
    private int ofChangedTests;

    SimulatedRunner(Push push) {
        this.push = push;
    }

    @Override
    public boolean mayRun() {
        return runs < GateParameters.USUAL_BUDGET;
    }

    @Override
    public Base base() {
        return Base.RECORDED;
    }

    @Override
    public Optional<Report> run(List<TestId> tests, boolean onBase) {
        runs++;
        List<TestRun> results = new ArrayList<>();
        for (TestId test : tests) {
            int number = onBase ? runs : attempts.merge(test, 1, Integer::sum);
            boolean hasPassed = IntStream.range(0, number)
                    .anyMatch(earlier -> push.attempt(test, earlier, false).equals(Attempt.PASSED));
            if (hasPassed
                    && !onBase
                    && push.facts().changedFiles().orElseThrow().contains(Codebase.testFile(test))) {
                ofChangedTests++;
            } else {
                ofFailedTests++;
            }
            results.add(new TestRun(test, List.of(push.attempt(test, number, onBase)), Optional.empty()));
        }
        return Optional.of(Report.of(results));
    }

    int ofFailedTests() {
        return ofFailedTests;
    }

    /** The runs of tests in changed files that had passed already. All others count as those of failed tests. */
    int ofChangedTests() {
        return ofChangedTests;
    }
}
