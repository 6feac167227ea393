package io.fixdetect.selection;

import io.fixdetect.selection.learning.TestRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** A way of selecting that needs no model. It is scored by its expectation over all ways of breaking its ties. */
final class Baseline {
    /** Tests that it cannot tell apart. The counts are of those with a failure, and with a regression. */
    private record Tie(int size, Amounts amounts, long failing, long regressing) {}

    private final Amounts whole;
    private final List<Tie> ties = new ArrayList<>();

    private Baseline(Lineup lineup, ToIntFunction<TestRecord> priority) {
        whole = lineup.whole();
        SortedMap<Integer, List<Integer>> rows = new TreeMap<>(Comparator.reverseOrder());
        for (int row = 0; row < lineup.table().rows(); row++) {
            rows.computeIfAbsent(priority.applyAsInt(lineup.table().test(row)), unused -> new ArrayList<>())
                    .add(row);
        }
        for (List<Integer> tied : rows.values()) {
            ties.add(new Tie(
                    tied.size(),
                    lineup.sum(tied),
                    tied.stream()
                            .filter(row -> lineup.amounts(row).failures() > 0)
                            .count(),
                    tied.stream()
                            .filter(row -> lineup.amounts(row).regressions() > 0)
                            .count()));
        }
    }

    static Baseline random(Lineup lineup) {
        return new Baseline(lineup, test -> 0);
    }

    static Baseline mostRecentlyFailed(Lineup lineup) {
        return new Baseline(lineup, TestRecord::lastFailed);
    }

    /** Exact where all tests cost the same. Otherwise each test of the last tie is taken to cost their mean. */
    void score(Cut cut, Scoreboard board) {
        double left = cut.allowance(whole);
        Amounts selected = Amounts.NONE;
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
        board.add(whole, selected, 1 - noFailure, 1 - noRegression);
    }

    private static double chanceToMiss(long marked, int all, double drawn) {
        double chance = 1;
        for (int i = 0; i < marked && chance > 0; i++) {
            chance *= Math.max(0, (all - drawn - i) / (all - i));
        }
        return chance;
    }
}
