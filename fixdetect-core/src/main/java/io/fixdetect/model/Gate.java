package io.fixdetect.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides whether a build may pass. Known flakes and muted issues never stop one, and of the runs that passed on a
 * retry only a new flake does.
 *
 * @param failOn which failures stop it
 */
public record Gate(Set<Condition> failOn) {
    /** A kind of failure that no known flaky issue explains. */
    public enum Condition {
        /** New failures, new flakes, and tests that are broken rather than flaky. */
        NEW,
        REOPENED,
        /** Failures that the code has without the build's change too. */
        ALREADY_BROKEN;

        /**
         * Reads a word such as {@code new} or {@code already-broken}.
         *
         * @throws IllegalArgumentException if it names no condition
         */
        public static Condition parse(String word) {
            return Stream.of(values())
                    .filter(condition ->
                            condition.name().equalsIgnoreCase(word.strip().replace('-', '_')))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "a gate fails on new, reopened or already-broken, not on '" + word + "'"));
        }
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

    /** Whether one failure stops a build. */
    public boolean blocks(Finding finding) {
        return switch (finding.verdict()) {
            case NEW, BROKEN -> !finding.passedOnRetry() && failOn.contains(Condition.NEW);
            case REOPENED -> !finding.passedOnRetry() && failOn.contains(Condition.REOPENED);
            case NEW_FLAKE -> failOn.contains(Condition.NEW);
            case ALREADY_BROKEN -> failOn.contains(Condition.ALREADY_BROKEN);
            case KNOWN_FLAKY, MUTED -> false;
        };
    }
}
