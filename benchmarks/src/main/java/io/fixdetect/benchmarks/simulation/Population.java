package io.fixdetect.benchmarks.simulation;

/** A kind of simulated job. */
public record Population(String name, int issuesPerJob, FaultGenerator faults, Pipeline pipeline) {
    public static final int USUAL_ISSUES = 100;
    public static final Bursts USUAL_BURSTS = new Bursts(7, 0.25, 0.9);

    public static final Population MIXED = new Population("mixed", FaultGenerator.FLAKY.withHardBreaks());
    public static final Population BURSTY = new Population("bursty", FaultGenerator.FLAKY.in(USUAL_BURSTS));

    public Population(String name, FaultGenerator faults) {
        this(name, USUAL_ISSUES, faults, Pipeline.PLAIN);
    }

    /** The same faults in another pipeline. */
    public Population with(String newName, Pipeline newPipeline) {
        return new Population(newName, issuesPerJob, faults, newPipeline);
    }

    public Population inJobsOf(int issues) {
        return new Population("jobs of " + issues + (issues == 1 ? " issue" : " issues"), issues, faults, pipeline);
    }
}
