package io.fixdetect.gate;

import io.fixdetect.history.ShardResults;
import io.fixdetect.model.Report;
import java.util.List;
import java.util.function.Predicate;

/**
 * What of a build a caller wants reviewed.
 *
 * @param asRead the reports of those shards with their tests in the order in which they ran, if they are at hand
 * @param isLast whether the build is known to have no further shard, so that the tests of one that it lacks are missing
 */
public record ReviewScope(Predicate<ShardResults> shards, List<Report> asRead, boolean isLast) {

    public static final ReviewScope WHOLE = new ReviewScope(shard -> true, List.of(), false);

    /** For a build that is only taken in. */
    public static final ReviewScope NOTHING = new ReviewScope(shard -> false, List.of(), false);
}
