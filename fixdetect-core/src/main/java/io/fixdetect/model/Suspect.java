package io.fixdetect.model;

/**
 * A commit, file or method that may have introduced an issue, or ended it.
 *
 * @param name the commit's id, the file's path, or the path, {@code #} and the method. Empty for a build whose commit
 *     is not known
 * @param commit the commit itself, or the likeliest of those that changed the file or method
 * @param wholeBuild whether the commit stands for all that came with its build, which are not known one by one
 * @param build the first that held this commit; empty if none is known to
 * @param probability that it is the one
 * @param before the runs without the commit
 * @param after the runs with it
 * @param degree the measure of the {@link Settings} over those runs. For the end of an issue, it says how far the
 *     commit's absence raises the probability of a failure
 */
public record Suspect(
        String name,
        Commit commit,
        boolean wholeBuild,
        String build,
        double probability,
        Overlap overlap,
        Basis basis,
        Tally before,
        Tally after,
        Estimate degree) {
    /** What a change has to do with an issue, from the least to the most. */
    public enum Overlap {
        /** Only documents and pictures. */
        DOCS,
        NONE,
        /** A file in the folder of the test or the trace, or with a word of the test's name. */
        NEARBY,
        /** A file of the trace. */
        TRACE,
        /** The class that the test is named after. */
        SUBJECT,
        /** The test's own file. */
        TEST,
        /** A method of the trace, or the test method itself. */
        METHOD
    }

    /** Where the runs come from. */
    public enum Basis {
        /** From the history, in which much else changed too. */
        OBSERVED,
        /** From running the code with the commit and without it. */
        EXPERIMENT
    }
}
