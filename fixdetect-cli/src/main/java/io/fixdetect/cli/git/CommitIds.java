package io.fixdetect.cli.git;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/** The commits of recorded builds, which may be shortened. */
public final class CommitIds {
    /** A shorter id, such as a build number in the wrong column, would match many commits. */
    private static final int SHORTEST = 7;

    private final Map<String, String> byLowerCase = new HashMap<>();
    private final NavigableSet<Integer> lengths = new TreeSet<>();

    public CommitIds(Collection<String> ids) {
        ids.forEach(this::add);
    }

    void add(String id) {
        if (id.length() >= SHORTEST) {
            byLowerCase.put(id.toLowerCase(Locale.ROOT), id);
            lengths.add(id.length());
        }
    }

    boolean isEmpty() {
        return byLowerCase.isEmpty();
    }

    /** The one that stands for a whole id. */
    Optional<String> find(String whole) {
        return lengths.headSet(whole.length(), true).descendingSet().stream()
                .map(length -> byLowerCase.get(whole.substring(0, length)))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
