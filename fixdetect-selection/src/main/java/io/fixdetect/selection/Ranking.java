package io.fixdetect.selection;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a line-up in the order in which they are selected: those that always run, then by risk per cost. */
final class Ranking {
    /** The share of the cap that the riskiest tests get, however many others must run. */
    private static final double RESERVED = 0.5;

    private final Lineup lineup;
    private final Amounts whole;
    private final double[] worth;
    private final List<Integer> byWorth;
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
        byWorth = IntStream.range(0, risks.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(row -> -worth[row])
                        .thenComparing(row -> lineup.table().test(row).name().name()))
                .toList();
        order = byWorth.stream()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                row -> !lineup.standing(row).alwaysRuns())
                        .thenComparing(row -> lineup.standing(row) == Standing.UNAFFECTED))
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

    /** The tests that always run, and the best half of the cap, even if together they exceed it; then more while they fit. */
    List<Integer> select(Cut cut) {
        return select(cut, new Purse(cut, cut.allowance(whole)));
    }

    /** As {@link #select}, with the riskiest test whatever it costs: in a small suite, one class can be over any cap. */
    List<Integer> selectWithTheRiskiest(Cut cut) {
        Purse purse = new Purse(cut, cut.allowance(whole));
        byWorth.stream().filter(purse::wants).limit(1).forEach(purse::take);
        return select(cut, purse);
    }

    private List<Integer> select(Cut cut, Purse purse) {
        order.stream().filter(row -> lineup.standing(row).alwaysRuns()).forEach(purse::take);
        core(cut).forEach(purse::take);
        return purse.offer(order).taken();
    }

    /** As much of {@link #select} as fits the cap, so that ways of selecting can be compared at equal cost. */
    List<Integer> selectWithinCap(Cut cut) {
        List<Integer> own = order.stream()
                .filter(row -> lineup.standing(row) == Standing.NEW || lineup.standing(row) == Standing.CHANGED)
                .toList();
        return new Purse(cut, cut.allowance(whole))
                .offer(own)
                .offer(core(cut))
                .offer(order)
                .taken();
    }

    private List<Integer> core(Cut cut) {
        return new Purse(cut, RESERVED * cut.allowance(whole)).offer(byWorth).taken();
    }

    /** What has been selected, and what is left to spend. */
    private final class Purse {
        private final Cut cut;
        private final BitSet taken = new BitSet();
        private double left;

        Purse(Cut cut, double allowance) {
            this.cut = cut;
            this.left = allowance;
        }

        void take(int row) {
            left -= taken.get(row) ? 0 : lineup.amounts(row).cost(cut.cost());
            taken.set(row);
        }

        boolean wants(int row) {
            Standing standing = lineup.standing(row);
            return standing.alwaysRuns() || (standing == Standing.CANDIDATE && worth[row] >= cut.threshold());
        }

        /** One that is too dear does not keep out cheaper ones after it. */
        Purse offer(List<Integer> rows) {
            for (int i = 0; i < rows.size() && left > 0; i++) {
                int row = rows.get(i);
                if (wants(row) && lineup.amounts(row).cost(cut.cost()) <= left) {
                    take(row);
                }
            }
            return this;
        }

        List<Integer> taken() {
            return order.stream().filter(taken::get).toList();
        }
    }
}
