package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import java.util.List;

/** The usual rule: each failure that is followed by so many passes is fixed. */
record PassesInARow(int passes) implements FixRule {
    @Override
    public String name() {
        return passes == 1 ? "1 pass" : passes + " passes";
    }

    @Override
    public FixVerdicts rule(Job job) {
        return rule(job.series());
    }

    FixVerdicts rule(List<TestHistory> all) {
        FixVerdicts verdicts = new FixVerdicts();
        for (TestHistory series : all) {
            series.failed().stream().forEach(failure -> {
                int nextFailure = series.failureAfter(failure);
                // Most failures are too close together to be worth counting the runs between them.
                int build = nextFailure - failure > passes ? series.runAfter(failure, passes) : TestHistory.NEVER;
                if (build < nextFailure) {
                    verdicts.add(series.test(), build);
                }
            });
        }
        return verdicts;
    }
}
