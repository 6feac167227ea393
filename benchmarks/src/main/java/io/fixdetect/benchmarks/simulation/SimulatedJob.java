package io.fixdetect.benchmarks.simulation;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** A job of simulated issues. Its failures carry no text, so each test is one issue and grouping plays no part. */
public record SimulatedJob(List<SimulatedIssue> issues, Pipeline pipeline, long changesSeed) implements Job {
    @Override
    public List<TestHistory> series() {
        return issues.stream().map(SimulatedIssue::series).toList();
    }

    @Override
    public void replay(Consumer<Build> builds) {
        SplittableRandom random = new SplittableRandom(changesSeed);
        for (int build = 0; build < pipeline.builds(); build++) {
            builds.accept(Build.builder(Integer.toString(build), build)
                    .changedFiles(pipeline.changes()
                            .changedFiles(build, issues, random)
                            .orElse(null))
                    .report(Report.of(runsIn(build)))
                    .build());
        }
    }

    private List<TestRun> runsIn(int build) {
        return issues.stream()
                .filter(issue -> issue.series().ran().get(build))
                .map(issue -> new TestRun(new TestId(issue.series().test()), issue.attemptsIn(build), Optional.empty()))
                .toList();
    }
}
