package io.fixdetect.selection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a line-up in the order in which they are selected: those that always run, then by risk per cost. */
final class Ranking {
    private final Lineup lineup;
    private final Amounts whole;
    private final double[] worth;
    private final List<Integer> order;

    Ranking(Lineup lineup, double[] risks, Goal.Cost cost) {
        this.lineup = lineup;
        this.whole = lineup.whole();
        this.worth = new double[risks.length];
        for (int row = 0; row < risks.length; row++) {
            // The remembered size, since in a past build the actual one can betray a failed set-up.
            int tests = lineup.table().test(row).tests();
            worth[row] = risks[row] / new Amounts(tests, lineup.amounts(row).seconds(), 0, 0).cost(cost);
        }
        order = IntStream.range(0, risks.length)
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                row -> !lineup.standing(row).alwaysRuns())
                        .thenComparing(row -> lineup.standing(row) == Standing.UNAFFECTED)
                        .thenComparingDouble(row -> -worth[row])
                        .thenComparing(row -> lineup.table().test(row).name().name()))
                .toList();
    }

    List<Integer> order() {
        return order;
    }

    Amounts whole() {
        return whole;
    }

    double worth(int row) {
        return worth[row];
    }

    /** The tests that always run count towards the cap, but may exceed it. */
    List<Integer> select(Cut cut) {
        return select(cut, false);
    }

    /** Never exceeds the cap, so that ways of selecting can be compared at equal cost. */
    List<Integer> selectWithinCap(Cut cut) {
        return select(cut, true);
    }

    private List<Integer> select(Cut cut, boolean capIsHard) {
        List<Integer> selected = new ArrayList<>();
        double left = cut.allowance(whole);
        for (int row : order) {
            Standing standing = lineup.standing(row);
            double cost = lineup.amounts(row).cost(cut.cost());
            if (!standing.alwaysRuns()
                    && (standing == Standing.UNAFFECTED || worth[row] < cut.threshold() || left <= 0)) {
                break;
            }
            if (cost <= left || (standing.alwaysRuns() && !capIsHard)) {
                selected.add(row);
                left -= cost;
            }
        }
        return selected;
    }
}
