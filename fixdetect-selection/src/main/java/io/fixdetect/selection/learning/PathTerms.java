package io.fixdetect.selection.learning;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The terms of one path feature, numbered, with how many tests have each. */
final class PathTerms {
    private final Map<String, Integer> numbers = new HashMap<>();
    private int[] tests = new int[16];

    int[] add(List<String> terms) {
        int[] added = new int[terms.size()];
        for (int i = 0; i < added.length; i++) {
            added[i] = numbers.computeIfAbsent(terms.get(i), unused -> numbers.size());
            if (added[i] == tests.length) {
                tests = Arrays.copyOf(tests, 2 * tests.length);
            }
            tests[added[i]]++;
        }
        return added;
    }

    void remove(int[] terms) {
        for (int term : terms) {
            tests[term]--;
        }
    }

    int size() {
        return numbers.size();
    }

    /** -1 for a term that no test has had. */
    int numberOf(String term) {
        return numbers.getOrDefault(term, -1);
    }

    int testsWith(int term) {
        return term < 0 ? 0 : tests[term];
    }
}
