package io.fixdetect.decision;

import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends failures from one group to another, in the order in which that was decided. */
final class SymptomRedirects {
    private record Move(int order, Set<TestId> tests, String to) {}

    private final Map<String, List<Move>> byOrigin = new HashMap<>();
    private int count;

    /** Moves the failures of the given tests, or of all if there are none. */
    void add(String from, Set<TestId> tests, String to) {
        byOrigin.computeIfAbsent(from, unused -> new ArrayList<>()).add(new Move(count++, tests, to));
    }

    String apply(String group, TestId test) {
        return apply(group, test, 0);
    }

    private String apply(String group, TestId test, int fromOrder) {
        for (Move move : byOrigin.getOrDefault(group, List.of())) {
            if (move.order >= fromOrder && (move.tests.isEmpty() || move.tests.contains(test))) {
                return apply(move.to, test, move.order + 1);
            }
        }
        return group;
    }
}
