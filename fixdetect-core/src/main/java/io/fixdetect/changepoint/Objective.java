package io.fixdetect.changepoint;

import java.util.OptionalDouble;
import java.util.OptionalInt;

/** What a search minimises: the costs of the segments, plus a penalty for each change. */
public final class Objective {
    /** In units of log n. Schwarz's criterion would count the location once, and raises false alarms on short series. */
    private static final int PRICE_OF_A_LOCATION = 2;

    private final Cost cost;
    private final OptionalDouble penalty;
    private final OptionalInt minSize;

    private Objective(Cost cost, OptionalDouble penalty, OptionalInt minSize) {
        this.cost = cost;
        this.penalty = penalty;
        this.minSize = minSize;
    }

    /** With the cost's usual minimum size, and a penalty that keeps independent noise quiet. */
    public static Objective of(Cost cost) {
        return new Objective(cost, OptionalDouble.empty(), OptionalInt.empty());
    }

    /** In the cost's own unit: for the mean, that is the values' unit squared. */
    public Objective withPenalty(double newPenalty) {
        return new Objective(cost, OptionalDouble.of(SettingChecks.penalty(newPenalty)), minSize);
    }

    public Objective withMinSize(int newMinSize) {
        return new Objective(cost, penalty, OptionalInt.of(SettingChecks.atLeast(1, newMinSize, "the minimum size")));
    }

    Segmentation solve(Series series, CutSearch search) {
        int length = series.length();
        if (length == 0) {
            return Segmentation.at(new int[0], 0, series::segment);
        }
        SegmentCosts costs = cost.over(series);
        // A squared error is never NaN, and asking for one would make sums that the search may not need.
        if (!(costs instanceof MeanCosts) && Double.isNaN(costs.of(0, length))) {
            throw new IllegalArgumentException("the cost of the whole series is NaN");
        }
        int size = Math.max(minSize.orElse(costs.usualMinSize()), costs.parameters());
        double unit = costs.unit();
        double price = penalty.orElse((PRICE_OF_A_LOCATION + costs.parameters()) * Math.log(length) * unit);
        int[] indexes = length / 2 < size ? new int[0] : search.search(costs, length, price, size);
        return Splits.withRanges(Segmentation.at(indexes, length, costs::fit), costs, size, unit);
    }
}
