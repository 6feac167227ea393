package io.fixdetect.model;

import java.util.Set;

/**
 * A build with what was concluded from it and the earlier ones.
 *
 * @param awaited the tests of the issues that wait for confirmation after it
 */
public record ReviewedBuild(Build build, BuildReview review, Set<TestId> awaited) {
    public ReviewedBuild {
        awaited = Set.copyOf(awaited);
    }
}
