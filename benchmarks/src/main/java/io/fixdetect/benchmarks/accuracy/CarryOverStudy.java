package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.Bursts;
import io.fixdetect.benchmarks.simulation.ChangePolicy;
import io.fixdetect.benchmarks.simulation.FaultGenerator;
import io.fixdetect.benchmarks.simulation.Pipeline;
import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.Simulator;
import java.io.PrintStream;
import java.util.List;

/** Shows how the default settings do on populations that each differ in one way from the usual two. */
record CarryOverStudy(Simulator simulator, Targets targets, PrintStream out) {
    private static final List<Population> POPULATIONS = List.of(
            new Population(
                    "long, rare bursts and hard breaks",
                    FaultGenerator.FLAKY.in(new Bursts(20, 0.1, 0.9)).withHardBreaks()),
            new Population("no failures between bursts", FaultGenerator.FLAKY.in(new Bursts(12, 0.15, 1))),
            Population.MIXED.inJobsOf(8),
            Population.MIXED.inJobsOf(1),
            Population.BURSTY.inJobsOf(1).with("bursty jobs of 1 issue", Pipeline.PLAIN),
            new Population(
                    "80% never fixed, rates from 0.5%",
                    FaultGenerator.flaky(0.005, 0.8).withHardBreaks()),
            new Population(
                    "partial fixes", FaultGenerator.FLAKY.withPartialFixes().withHardBreaks()),
            Population.MIXED.with("misleading changes", Pipeline.PLAIN.withChanges(ChangePolicy.MISLEADING)),
            Population.MIXED.with("tests run in half the builds", Pipeline.PLAIN.withSelected(0.5)));

    void run() {
        ScoreTable table = new ScoreTable("Other populations: fixdetect alone", "population");
        for (Population population : POPULATIONS) {
            SimulationScore score = SimulationScore.of(FixDetectorRule.INSTANCE, simulator.jobs(population));
            table.row(population.name(), score);
            targets.atLeast(population.name() + ": precision", 0.95, score.precision());
            targets.atLeast(population.name() + ": recall", 0.93, score.recall());
        }
        out.println(table);
    }
}
