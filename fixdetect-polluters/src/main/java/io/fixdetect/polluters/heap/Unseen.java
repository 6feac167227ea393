package io.fixdetect.polluters.heap;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What could not be looked at, as phrases. Not thread-safe. */
public final class Unseen {
    private static final int MOST = 50;

    private final Set<String> phrases = new LinkedHashSet<>();
    private final Set<String> opaque = new TreeSet<>();

    public void add(String phrase) {
        if (phrases.size() < MOST) {
            phrases.add(phrase);
        }
    }

    void opaque(Class<?> type) {
        if (opaque.size() < MOST && !type.isHidden() && !Filter.isTool(type.getName())) {
            opaque.add(type.getName());
        }
    }

    public List<String> phrases() {
        return List.copyOf(phrases);
    }

    /** The classes whose objects were not looked into. */
    public List<String> opaqueClasses() {
        return List.copyOf(opaque);
    }
}
