package io.fixdetect.selection.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Named nodes, each with those that depend on it directly. */
final class DependentsIndex {
    private final Map<String, List<String>> byNode = new HashMap<>();

    void add(String node) {
        byNode.computeIfAbsent(node, unused -> new ArrayList<>());
    }

    void add(String node, String dependency) {
        add(node);
        byNode.computeIfAbsent(dependency, unused -> new ArrayList<>()).add(node);
    }

    boolean knows(String node) {
        return byNode.containsKey(node);
    }

    /** All that depend on any of the given nodes, these included, with the fewest steps between. */
    Map<String, Integer> distancesFrom(Collection<String> changed) {
        Map<String, Integer> distances = new HashMap<>();
        changed.forEach(node -> distances.put(node, 0));
        Deque<String> open = new ArrayDeque<>(distances.keySet());
        while (!open.isEmpty()) {
            String node = open.remove();
            int further = distances.getOrDefault(node, 0) + 1;
            for (String dependent : byNode.getOrDefault(node, List.of())) {
                if (distances.putIfAbsent(dependent, further) == null) {
                    open.add(dependent);
                }
            }
        }
        return distances;
    }
}
