package io.fixdetect.benchmarks.accuracy;

import static java.util.Objects.requireNonNull;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.simulation.Fault;
import io.fixdetect.benchmarks.simulation.FaultGenerator;
import io.fixdetect.benchmarks.simulation.Pipeline;
import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.SimulatedIssue;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import io.fixdetect.benchmarks.simulation.Simulator;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks what the detector says besides FIXED: where a fix is, and whether a rate has fallen or risen. */
record ChangePointStudy(Simulator simulator, PrintStream out) {
    private static final int BUILDS_EACH_SIDE = 200;

    /** A simulated issue, and what the detector holds of it after the last build. */
    private record DetectedIssue(SimulatedIssue truth, Issue issue) {
        boolean isConfirmedFix() {
            return truth.isFixed() && issue.state() == State.FIXED;
        }

        boolean rangeHoldsFix() {
            return issue.change()
                    .filter(change -> change.kind() == ChangePoint.Kind.FIX
                            && Integer.parseInt(change.firstBuild()) <= truth.fix()
                            && truth.fix() <= Integer.parseInt(change.lastBuild()))
                    .isPresent();
        }

        boolean wasEverImproved() {
            return issue.events().stream().anyMatch(event -> event.state() == State.IMPROVED);
        }

        boolean endsImproved() {
            return issue.state() == State.IMPROVED;
        }

        boolean endsAsRegression() {
            return issue.isRegression();
        }
    }

    void run() {
        Table table = new Table("Change points: fixdetect alone", "issues", "finding", "share");
        for (Population population : List.of(Population.MIXED, Population.BURSTY)) {
            List<DetectedIssue> fixes = follow(population).stream()
                    .filter(DetectedIssue::isConfirmedFix)
                    .toList();
            table.row(
                    population.name() + ", fixed and FIXED",
                    "range holds the fix",
                    Share.of(fixes, DetectedIssue::rangeHoldsFix));
        }
        FaultGenerator unchanging = FaultGenerator.flaky(0.02, 1);
        for (Population population : List.of(
                new Population("steady, never changing", unchanging),
                new Population("bursty, never changing", unchanging.in(Population.USUAL_BURSTS)))) {
            table.row(population.name(), "ever IMPROVED", Share.of(follow(population), DetectedIssue::wasEverImproved));
        }
        table.row("40%, then 5%", "ends IMPROVED", Share.of(followStep(0.4, 0.05), DetectedIssue::endsImproved));
        table.row(
                "3%, then 30%",
                "ends as a regression", Share.of(followStep(0.03, 0.3), DetectedIssue::endsAsRegression));
        table.row(
                "30% throughout",
                "ends as a regression", Share.of(followStep(0.3, 0.3), DetectedIssue::endsAsRegression));
        out.println(table);
    }

    /** These issues are there from the first build, or their very start would be a rise. */
    private List<DetectedIssue> followStep(double before, double after) {
        return follow(new Population(
                "step",
                Population.USUAL_ISSUES,
                random -> Fault.step(0, before, BUILDS_EACH_SIDE, after),
                Pipeline.PLAIN.withBuilds(2 * BUILDS_EACH_SIDE)));
    }

    private List<DetectedIssue> follow(Population population) {
        return simulator.jobs(population).parallelStream()
                .flatMap(ChangePointStudy::follow)
                .toList();
    }

    private static Stream<DetectedIssue> follow(SimulatedJob job) {
        Map<String, SimulatedIssue> truths = job.issues().stream()
                .collect(Collectors.toMap(truth -> truth.series().test(), truth -> truth));
        return FixDetectorRule.issuesOf(job).stream()
                .map(issue -> new DetectedIssue(
                        requireNonNull(truths.get(issue.tests().get(0).value())), issue));
    }
}
