package io.fixdetect.benchmarks.simulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Draws jobs. With one seed, populations that differ only in their pipeline or job size get the same faults and the same
 * first attempts, so that a difference between their scores is the effect of that alone.
 *
 * @param issues how many to draw for each population, in as many jobs as that takes
 */
public record Simulator(long seed, int issues) {
    public List<SimulatedJob> jobs(Population population) {
        SplittableRandom random = new SplittableRandom(seed);
        List<SimulatedJob> jobs = new ArrayList<>();
        for (int drawn = 0; drawn < issues; drawn += population.issuesPerJob()) {
            List<SimulatedIssue> members = new ArrayList<>();
            for (int i = 0; i < population.issuesPerJob(); i++) {
                members.add(issue("sim.Case" + i + "Test#runs", population, random.split()));
            }
            jobs.add(new SimulatedJob(members, population.pipeline(), seed + drawn));
        }
        return jobs;
    }

    private static SimulatedIssue issue(String test, Population population, SplittableRandom random) {
        Pipeline pipeline = population.pipeline();
        Fault fault = population.faults().draw(random.split());
        SplittableRandom selection = random.split();
        BitSet failed = failures(fault, pipeline, random.split());
        TestHistory series = new TestHistory(test);
        for (int build = 0; build < pipeline.builds(); build++) {
            if (selection.nextDouble() < pipeline.selected()) {
                series.add(build, failed.get(build));
            }
        }
        List<BitSet> failedReruns = Stream.generate(() -> failures(fault, pipeline, random.split()))
                .limit(pipeline.reruns())
                .toList();
        return new SimulatedIssue(series, fault.fix(), fault.hardBreak(), failedReruns, fault::chanceAt);
    }

    private static BitSet failures(Fault fault, Pipeline pipeline, SplittableRandom random) {
        BitSet failed = new BitSet();
        for (int build = 0; build < pipeline.builds(); build++) {
            failed.set(build, random.nextDouble() < fault.chanceAt(build));
        }
        return failed;
    }
}
