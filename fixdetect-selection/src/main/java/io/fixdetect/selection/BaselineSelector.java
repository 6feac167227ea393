package io.fixdetect.selection;

import io.fixdetect.selection.learning.TestHistory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** A way of selecting that needs no model. It is scored by its expectation over all ways of breaking its ties. */
final class BaselineSelector {
    /** Tests that it cannot tell apart. The counts are of those with a failure, and with a regression. */
    private record Tie(int size, CostAndFailures amounts, long failing, long regressing) {}

    private final CostAndFailures whole;
    private final List<Tie> ties = new ArrayList<>();

    private BaselineSelector(CandidateTests candidateTests, ToIntFunction<TestHistory> priority) {
        whole = candidateTests.whole();
        SortedMap<Integer, List<Integer>> rows = new TreeMap<>(Comparator.reverseOrder());
        for (int row = 0; row < candidateTests.table().rows(); row++) {
            rows.computeIfAbsent(priority.applyAsInt(candidateTests.table().test(row)), unused -> new ArrayList<>())
                    .add(row);
        }
        for (List<Integer> tied : rows.values()) {
            ties.add(new Tie(
                    tied.size(),
                    candidateTests.sum(tied),
                    tied.stream()
                            .filter(row -> candidateTests.amounts(row).failures() > 0)
                            .count(),
                    tied.stream()
                            .filter(row -> candidateTests.amounts(row).regressions() > 0)
                            .count()));
        }
    }

    static BaselineSelector random(CandidateTests candidateTests) {
        return new BaselineSelector(candidateTests, test -> 0);
    }

    static BaselineSelector mostRecentlyFailed(CandidateTests candidateTests) {
        return new BaselineSelector(candidateTests, TestHistory::lastFailed);
    }

    /** Exact where all tests cost the same. Otherwise each test of the last tie is taken to cost their mean. */
    void score(Cut cut, ScoreTotals totals) {
        double left = cut.allowance(whole);
        CostAndFailures selected = CostAndFailures.NONE;
        double noFailure = 1;
        double noRegression = 1;
        for (int i = 0; i < ties.size() && left > 0; i++) {
            Tie tie = ties.get(i);
            double share = Math.min(1, left / tie.amounts.cost(cut.cost()));
            left -= tie.amounts.cost(cut.cost());
            selected = selected.plus(tie.amounts.times(share));
            noFailure *= chanceToMiss(tie.failing, tie.size, share * tie.size);
            noRegression *= chanceToMiss(tie.regressing, tie.size, share * tie.size);
        }
        totals.add(whole, selected, 1 - noFailure, 1 - noRegression);
    }

    private static double chanceToMiss(long marked, int all, double drawn) {
        double chance = 1;
        for (int i = 0; i < marked && chance > 0; i++) {
            chance *= Math.max(0, (all - drawn - i) / (all - i));
        }
        return chance;
    }
}
