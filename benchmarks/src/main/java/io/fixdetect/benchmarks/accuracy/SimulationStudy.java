package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.ChangePolicy;
import io.fixdetect.benchmarks.simulation.Pipeline;
import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import io.fixdetect.benchmarks.simulation.Simulator;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares the rules on the two populations that have targets. */
record SimulationStudy(Simulator simulator, Targets targets, PrintStream out) {
    private record Comparison(SimulationScore ours, Optional<EqualPrecision> rival) {}

    void run() {
        Comparison mixed = compare(Population.MIXED);
        targets.atLeast("mixed: precision", 0.95, mixed.ours().precision());
        targets.atLeast("mixed: recall", 0.95, mixed.ours().recall());
        targets.atMostRuns(
                "mixed: median delay, against half that of equal precision",
                mixed.rival().map(rival -> rival.score().delays().median() / 2).orElse(Double.POSITIVE_INFINITY),
                mixed.ours().delays().median());
        moreEvidence(mixed.ours());

        SimulationScore bursty = compare(Population.BURSTY).ours();
        targets.atLeast("bursty: precision", 0.95, bursty.precision());
        targets.atLeast("bursty: recall", 0.95, bursty.recall());
    }

    private Comparison compare(Population population) {
        List<SimulatedJob> jobs = simulator.jobs(population);
        ScoreTable table = new ScoreTable("Simulation: " + population.name(), "judge");
        List<SimulationScore> scores = new ArrayList<>();
        for (FixRule rule : FixRule.all()) {
            SimulationScore score = SimulationScore.of(rule, jobs);
            table.row(rule.name(), score);
            scores.add(score);
        }
        SimulationScore ours = scores.get(0);
        Optional<EqualPrecision> rival = EqualPrecision.search(ours.precision().value(), jobs);
        rival.ifPresent(found -> table.row(found.rule().name() + " (equal precision)", found.score()));
        out.println(table);
        return new Comparison(ours, rival);
    }

    private void moreEvidence(SimulationScore alone) {
        Table table = new Table(
                "Mixed simulation with more evidence",
                "evidence",
                "precision",
                "recall",
                "median delay",
                "of hard breaks");
        double unaided = addRow(table, "outcomes alone", alone);
        targets.atMostRuns("hard breaks: median delay", 15, unaided);
        for (Population aided : List.of(
                Population.MIXED.with("2 reruns", Pipeline.PLAIN.withReruns(2)),
                Population.MIXED.with("a change to the test", Pipeline.PLAIN.withChanges(ChangePolicy.EXPLAINING)))) {
            double delay =
                    addRow(table, aided.name(), SimulationScore.of(FixDetectorRule.INSTANCE, simulator.jobs(aided)));
            targets.check(
                    "hard breaks: with " + aided.name(),
                    "under " + Table.runs(unaided),
                    Table.runs(delay),
                    delay < unaided);
        }
        Population branches = Population.MIXED.with("5 side branches for each build", Pipeline.PLAIN.withSideBuilds(5));
        SimulationScore shared = SimulationScore.of(FixDetectorRule.INSTANCE, simulator.jobs(branches));
        addRow(table, branches.name(), shared);
        targets.atMostRuns(
                "side branches: median delay, against 40% of that without",
                0.4 * alone.delays().median(), shared.delays().median());
        targets.atLeast(
                "side branches: precision, against a point under that without",
                alone.precision().value() - 0.01,
                shared.precision());
        out.println(table);
    }

    /** Returns the median delay of the hard breaks. */
    private static double addRow(Table table, String name, SimulationScore score) {
        double delay = score.hardBreaks().delays().median();
        table.row(
                name,
                score.precision(),
                score.recall(),
                Table.runs(score.delays().median()),
                Table.runs(delay));
        return delay;
    }
}
