package io.fixdetect.selection.code;

import io.fixdetect.model.Internal;
import io.fixdetect.source.TestName;
import java.util.List;

/**
 * The tests that a change may affect.
 *
 * @hidden
 */
@Internal
public interface AffectedTests {
    /** The distance of a test that cannot be affected. */
    int BEYOND = -1;

    /** The distance of a test that may be affected, by a way that is not known. */
    int UNKNOWN = Integer.MAX_VALUE;

    AffectedTests EVERYTHING = (test, path) -> UNKNOWN;

    /** The fewest dependencies that lead from a test to a changed file: 0 for its own. The path may be empty. */
    int distanceOf(TestName test, String path);

    /** The changed files that the graph does not know, and that have therefore widened the reach. */
    default List<String> unknownFiles() {
        return List.of();
    }
}
