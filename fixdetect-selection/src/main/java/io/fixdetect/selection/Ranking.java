package io.fixdetect.selection;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of the candidate tests in the order in which they are selected: those that always run, then by risk per cost. */
final class Ranking {
    /** The share of the cap that the riskiest tests get, however many others must run. */
    private static final double RESERVED = 0.5;

    private final CandidateTests candidateTests;
    private final CostAndFailures whole;
    private final double[] worth;
    private final List<Integer> byWorth;
    private final List<Integer> order;

    Ranking(CandidateTests candidateTests, double[] risks, Goal.Cost cost) {
        this.candidateTests = candidateTests;
        this.whole = candidateTests.whole();
        this.worth = new double[risks.length];
        for (int row = 0; row < risks.length; row++) {
            // The remembered size, since in a past build the actual one can betray a failed set-up.
            int tests = candidateTests.table().test(row).tests();
            worth[row] = risks[row]
                    / new CostAndFailures(tests, candidateTests.amounts(row).seconds(), 0, 0).cost(cost);
        }
        byWorth = IntStream.range(0, risks.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(row -> -worth[row])
                        .thenComparing(
                                row -> candidateTests.table().test(row).name().name()))
                .toList();
        order = byWorth.stream()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                row -> !candidateTests.standing(row).alwaysRuns())
                        .thenComparing(row -> candidateTests.standing(row) == Standing.UNAFFECTED))
                .toList();
    }

    List<Integer> order() {
        return order;
    }

    CostAndFailures whole() {
        return whole;
    }

    double worth(int row) {
        return worth[row];
    }

    /** The tests that always run, and the best half of the cap, even if together they exceed it; then more while they fit. */
    List<Integer> select(Cut cut) {
        return select(cut, new Spending(cut, cut.allowance(whole)));
    }

    /** As {@link #select}, with the riskiest test whatever it costs: in a small suite, one class can be over any cap. */
    List<Integer> selectWithTheRiskiest(Cut cut) {
        Spending spending = new Spending(cut, cut.allowance(whole));
        byWorth.stream().filter(spending::wants).limit(1).forEach(spending::take);
        return select(cut, spending);
    }

    private List<Integer> select(Cut cut, Spending spending) {
        order.stream().filter(row -> candidateTests.standing(row).alwaysRuns()).forEach(spending::take);
        core(cut).forEach(spending::take);
        return spending.offer(order).taken();
    }

    /** As much of {@link #select} as fits the cap, so that ways of selecting can be compared at equal cost. */
    List<Integer> selectWithinCap(Cut cut) {
        List<Integer> own = order.stream()
                .filter(row -> candidateTests.standing(row) == Standing.NEW
                        || candidateTests.standing(row) == Standing.CHANGED)
                .toList();
        return new Spending(cut, cut.allowance(whole))
                .offer(own)
                .offer(core(cut))
                .offer(order)
                .taken();
    }

    private List<Integer> core(Cut cut) {
        return new Spending(cut, RESERVED * cut.allowance(whole)).offer(byWorth).taken();
    }

    /** What has been selected, and what is left to spend. */
    private final class Spending {
        private final Cut cut;
        private final BitSet taken = new BitSet();
        private double left;

        Spending(Cut cut, double allowance) {
            this.cut = cut;
            this.left = allowance;
        }

        void take(int row) {
            left -= taken.get(row) ? 0 : candidateTests.amounts(row).cost(cut.cost());
            taken.set(row);
        }

        boolean wants(int row) {
            Standing standing = candidateTests.standing(row);
            return standing.alwaysRuns() || (standing == Standing.CANDIDATE && worth[row] >= cut.threshold());
        }

        /** One that is too dear does not keep out cheaper ones after it. */
        Spending offer(List<Integer> rows) {
            for (int i = 0; i < rows.size() && left > 0; i++) {
                int row = rows.get(i);
                if (wants(row) && candidateTests.amounts(row).cost(cut.cost()) <= left) {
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
