package io.fixdetect.benchmarks;

/** A kind of simulated job. */
record Population(String name, int issuesPerJob, Faults faults, Pipeline pipeline) {
    static final int USUAL_ISSUES = 100;
    static final Bursts USUAL_BURSTS = new Bursts(7, 0.25, 0.9);

    static final Population MIXED = new Population("mixed", Faults.FLAKY.withHardBreaks());
    static final Population BURSTY = new Population("bursty", Faults.FLAKY.in(USUAL_BURSTS));

    Population(String name, Faults faults) {
        this(name, USUAL_ISSUES, faults, Pipeline.PLAIN);
    }

    /** The same faults in another pipeline. */
    Population with(String newName, Pipeline newPipeline) {
        return new Population(newName, issuesPerJob, faults, newPipeline);
    }

    Population inJobsOf(int issues) {
        return new Population("jobs of " + issues + (issues == 1 ? " issue" : " issues"), issues, faults, pipeline);
    }
}
