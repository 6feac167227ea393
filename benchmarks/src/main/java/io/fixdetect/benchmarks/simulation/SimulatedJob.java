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
    /** In builds of the main branch. */
    private static final double MEAN_BRANCH_AGE = 3;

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
                    .commit(pipeline.sideBuilds() == 0 ? null : "main" + build)
                    .report(Report.of(runsIn(build)))
                    .build());
            for (int side = 0; side < pipeline.sideBuilds(); side++) {
                builds.accept(sideBuild(build, side, random));
            }
        }
    }

    /** It starts from a recent main build, and changes nothing that matters. */
    private Build sideBuild(int latest, int number, SplittableRandom random) {
        int fork = Math.max(0, latest - (int) (MEAN_BRANCH_AGE * random.nextExponential()));
        String name = "PR-" + latest + '-' + number;
        return Build.builder(name, latest)
                .branch(name)
                .commit(name)
                .base("main" + fork)
                .changedFiles(List.of("src/main/java/sim/Feature" + latest + 'x' + number + ".java"))
                .report(Report.of(issues.stream()
                        .map(issue -> TestRun.of(issue.series().test(), issue.attemptOn(fork, random)))
                        .toList()))
                .build();
    }

    private List<TestRun> runsIn(int build) {
        return issues.stream()
                .filter(issue -> issue.series().ran().get(build))
                .map(issue -> new TestRun(new TestId(issue.series().test()), issue.attemptsIn(build), Optional.empty()))
                .toList();
    }
}
