package io.fixdetect.model;

import java.util.Optional;

/**
 * What speaks for and against a fix, apart from the clean runs of the main branch.
 *
 * @param onSideBranches the runs of side branches since the last failure, up to a confirmation
 * @param rateUnder for a fix that is confirmed or being confirmed, the rate of failures that the runs since rule out
 * @param weakening a change since the last failure that may only have hidden it, unless a person has accepted that
 * @param reruns the verification that counts towards the probability of a fix
 */
public record FixEvidence(
        Tally onSideBranches,
        Optional<Double> rateUnder,
        Optional<Weakening> weakening,
        Optional<Verification> reruns) {
    public static final FixEvidence NONE =
            new FixEvidence(new Tally(0, 0), Optional.empty(), Optional.empty(), Optional.empty());
}
