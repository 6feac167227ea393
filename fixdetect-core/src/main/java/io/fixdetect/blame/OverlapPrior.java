package io.fixdetect.blame;

import static io.fixdetect.parameters.BlameParameters.PRIOR_COMMITS;

import io.fixdetect.model.Suspect.Overlap;
import java.util.List;

/**
 * How much likelier than the average commit one is to be guilty, for what it touches: the share of guilty commits with
 * such an overlap, over the share of all commits with it. The second is learned from the commits around, so that a file
 * which every other commit changes is no clue.
 */
final class OverlapPrior {

    private final int[] counts = new int[Overlap.values().length];
    private final int commits;

    /** Takes the overlaps of the commits around a step. */
    OverlapPrior(List<Overlap> around) {
        around.forEach(overlap -> counts[overlap.ordinal()]++);
        commits = around.size();
    }

    double of(Overlap overlap) {
        // Less one, which may be the guilty commit itself.
        double share = (Math.max(0, counts[overlap.ordinal()] - 1) + PRIOR_COMMITS * amongAll(overlap))
                / (commits + PRIOR_COMMITS);
        double learned = amongGuilty(overlap) / Math.max(share, amongAll(overlap));
        return overlap.compareTo(Overlap.NONE) > 0 ? Math.max(learned, usual(Overlap.NONE)) : usual(overlap);
    }

    /** Without regard to the job. */
    static double usual(Overlap overlap) {
        return amongGuilty(overlap) / amongAll(overlap);
    }

    /** In Defects4J, the faulty class is in a fifth of the traces and the faulty method in a sixth. */
    private static double amongGuilty(Overlap overlap) {
        return switch (overlap) {
            case DOCS -> 0.005;
            case NONE -> 0.345;
            case NEARBY -> 0.2;
            case TRACE -> 0.05;
            case SUBJECT -> 0.1;
            case TEST, METHOD -> 0.15;
        };
    }

    /** In a project of some hundreds of files. */
    private static double amongAll(Overlap overlap) {
        return switch (overlap) {
            case DOCS, NEARBY -> 0.1;
            case NONE -> 0.783;
            case TRACE, SUBJECT, TEST -> 0.005;
            case METHOD -> 0.002;
        };
    }
}
