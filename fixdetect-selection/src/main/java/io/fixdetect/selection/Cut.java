package io.fixdetect.selection;

/**
 * Where a ranking ends.
 *
 * @param cap the greatest share of the suite's cost to spend. A share of the tests is rounded up
 * @param threshold the least risk per test, or per second, that is worth running
 */
public record Cut(Goal.Cost cost, double cap, double threshold) {
    /** So that a product such as 0.07 times 100 is not rounded up to 8, and all of a sum fits within itself. */
    private static final double SLACK = 1e-9;

    double allowance(CostAndFailures suite) {
        double share = cap * suite.cost(cost);
        return cost == Goal.Cost.TIME && suite.seconds() > 0 ? share * (1 + SLACK) : Math.ceil(share - SLACK);
    }
}
