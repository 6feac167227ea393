package io.fixdetect.model;

import java.util.List;
import java.util.Optional;

/**
 * A test that passes alone, and fails after others have left state behind.
 *
 * @param polluters in their order; several if it takes all of them
 * @param paths the fields, settings or files that they change, the likeliest first; empty if none was seen
 * @param cleaner a test that undoes the harm when it runs in between
 * @param command reproduces the failure
 */
public record Pollution(
        TestId victim, List<TestId> polluters, List<String> paths, Optional<TestId> cleaner, String command) {
    public Pollution {
        polluters = List.copyOf(polluters);
        paths = List.copyOf(paths);
        if (polluters.isEmpty()) {
            throw new IllegalArgumentException("a victim needs a polluter");
        }
    }
}
