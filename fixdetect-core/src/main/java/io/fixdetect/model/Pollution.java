package io.fixdetect.model;

import java.util.ArrayList;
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
    private static final int FIXED_PARTS = 4;

    public Pollution {
        polluters = List.copyOf(polluters);
        paths = List.copyOf(paths);
        if (polluters.isEmpty()) {
            throw new IllegalArgumentException("a victim needs a polluter");
        }
    }

    /** As a store keeps it, which never changes. */
    List<String> parts() {
        List<String> parts = new ArrayList<>(List.of(
                victim.value(), cleaner.map(TestId::value).orElse(""), command, Integer.toString(polluters.size())));
        polluters.forEach(polluter -> parts.add(polluter.value()));
        parts.addAll(paths);
        return parts;
    }

    /** Reads the arguments of a {@link Decision.Polluted}. */
    public static Pollution parse(List<String> parts) {
        int end = FIXED_PARTS + Integer.parseInt(parts.get(3));
        return new Pollution(
                new TestId(parts.get(0)),
                parts.subList(FIXED_PARTS, end).stream().map(TestId::new).toList(),
                parts.subList(end, parts.size()),
                Optional.of(parts.get(1)).filter(name -> !name.isEmpty()).map(TestId::new),
                parts.get(2));
    }
}
