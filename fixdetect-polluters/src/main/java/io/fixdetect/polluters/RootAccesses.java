package io.fixdetect.polluters;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the project's code read and set between two test events, by root. */
final class RootAccesses {
    private final Map<String, Integer> marks;

    private final boolean watched;

    RootAccesses(Map<String, Integer> marks, boolean watched) {
        this.marks = marks;
        this.watched = watched;
    }

    /** False if the project's classes were left unaltered, and so tell nothing. */
    boolean isWatched() {
        return watched;
    }

    boolean hasTouched(String root) {
        return marks.containsKey(root);
    }

    /** Those whose earlier value was seen. */
    Set<String> readFirst() {
        return marked(AccessLog.READ_FIRST, AccessLog.READ_FIRST);
    }

    Set<String> setFirst() {
        return marked(AccessLog.SET | AccessLog.READ_FIRST, AccessLog.SET);
    }

    /** Those that served as a fixture. A test that only sets a root has not shown that it needs it. */
    Set<String> setAndThenRead() {
        return marked(AccessLog.SET | AccessLog.READ | AccessLog.READ_FIRST, AccessLog.SET | AccessLog.READ);
    }

    Set<String> readAndThenSet() {
        return marked(AccessLog.READ_FIRST | AccessLog.SET, AccessLog.READ_FIRST | AccessLog.SET);
    }

    boolean mayHaveSet(String property) {
        return marks.containsKey(AccessLog.ALL_PROPERTIES) || (marks.getOrDefault(property, 0) & AccessLog.SET) != 0;
    }

    private Set<String> marked(int mask, int wanted) {
        Set<String> roots = new TreeSet<>();
        for (Map.Entry<String, Integer> root : marks.entrySet()) {
            if ((root.getValue() & mask) == wanted) {
                roots.add(root.getKey());
            }
        }
        return roots;
    }
}
