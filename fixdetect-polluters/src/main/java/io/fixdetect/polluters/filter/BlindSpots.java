package io.fixdetect.polluters.filter;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What could not be looked at, as phrases. Not thread-safe. */
public final class BlindSpots {
    private static final int MOST = 50;

    private final Set<String> phrases = new LinkedHashSet<>();
    private final Set<String> opaque = new TreeSet<>();
    private final Set<String> opaqueFields = new TreeSet<>();

    public void add(String phrase) {
        if (phrases.size() < MOST) {
            phrases.add(phrase);
        }
    }

    public void opaque(Class<?> type) {
        if (opaque.size() < MOST && !type.isHidden() && !HeapFilter.isTool(type.getName())) {
            opaque.add(type.getName());
        }
    }

    /** One of the project's own static fields holds such an object. */
    public void opaque(String field, Class<?> type) {
        if (opaqueFields.size() < MOST && !type.isHidden() && !HeapFilter.isTool(type.getName())) {
            opaqueFields.add(field + " (" + type.getName() + ")");
        }
    }

    public List<String> phrases() {
        return List.copyOf(phrases);
    }

    /** The fields and classes whose objects were not looked into. */
    public List<String> opaque() {
        List<String> all = new ArrayList<>(opaqueFields);
        all.addAll(opaque);
        return all;
    }
}
