package io.fixdetect.selection;

/** What some tests of one build cost and found. */
record CostAndFailures(double tests, double seconds, double failures, double regressions) {
    static final CostAndFailures NONE = new CostAndFailures(0, 0, 0, 0);

    CostAndFailures plus(CostAndFailures other) {
        return new CostAndFailures(
                tests + other.tests,
                seconds + other.seconds,
                failures + other.failures,
                regressions + other.regressions);
    }

    CostAndFailures times(double share) {
        return new CostAndFailures(share * tests, share * seconds, share * failures, share * regressions);
    }

    double cost(Goal.Cost cost) {
        return cost == Goal.Cost.TIME && seconds > 0 ? seconds : tests;
    }
}
