package io.fixdetect.decision;

import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends failures from one group to another, in the order in which that was decided. */
public final class SymptomRedirects {

    /**
     * One step of a merge or split.
     *
     * @param decision its number
     * @param tests those whose failures move, or none for all
     */
    public record Redirect(long decision, String from, Set<TestId> tests, String to) {
        public boolean moves(TestId test) {
            return tests.isEmpty() || tests.contains(test);
        }
    }

    private final List<Redirect> all = new ArrayList<>();
    private final Map<String, List<Integer>> byOrigin = new HashMap<>();

    void add(Redirect redirect) {
        byOrigin.computeIfAbsent(redirect.from, unused -> new ArrayList<>()).add(all.size());
        all.add(redirect);
    }

    List<Redirect> of(long decision) {
        return all.stream().filter(redirect -> redirect.decision == decision).toList();
    }

    /** Where the decisions up to the one with the given number send a failure. */
    String apply(String group, TestId test, long lastDecision) {
        return apply(group, test, 0, lastDecision);
    }

    private String apply(String group, TestId test, int from, long lastDecision) {
        for (int place : byOrigin.getOrDefault(group, List.of())) {
            Redirect redirect = all.get(place);
            if (place >= from && redirect.decision <= lastDecision && redirect.moves(test)) {
                return apply(redirect.to, test, place + 1, lastDecision);
            }
        }
        return group;
    }
}
