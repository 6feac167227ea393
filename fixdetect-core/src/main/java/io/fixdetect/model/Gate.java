package io.fixdetect.model;

import java.util.List;
import java.util.Set;

/**
 * Decides whether a build may pass. Known flakes, muted issues and runs that passed on a retry never stop one.
 *
 * @param failOn which failures stop it
 */
public record Gate(Set<Condition> failOn) {
    /** A kind of failure that no known flaky issue explains. */
    public enum Condition {
        /** New failures, and tests that are broken rather than flaky. */
        NEW,
        REOPENED
    }

    public Gate {
        failOn = Set.copyOf(failOn);
    }

    /** A gate that cannot decide does not pass: not with missing tests or reports, no test run, or an outage. */
    public boolean passes(BuildReview review) {
        return review.complete()
                && review.missing().isEmpty()
                && !review.outage()
                && review.results().ran() > 0
                && blockers(review).isEmpty();
    }

    public List<Finding> blockers(BuildReview review) {
        return review.findings().stream().filter(this::blocks).toList();
    }

    private boolean blocks(Finding finding) {
        return !finding.passedOnRetry()
                && switch (finding.verdict()) {
                    case NEW, BROKEN -> failOn.contains(Condition.NEW);
                    case REOPENED -> failOn.contains(Condition.REOPENED);
                    case KNOWN_FLAKY, MUTED -> false;
                };
    }
}
