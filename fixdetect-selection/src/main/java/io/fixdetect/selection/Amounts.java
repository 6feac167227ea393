package io.fixdetect.selection;

/** What some tests of one build cost and found. */
record Amounts(double tests, double seconds, double failures, double regressions) {
    static final Amounts NONE = new Amounts(0, 0, 0, 0);

    Amounts plus(Amounts other) {
        return new Amounts(
                tests + other.tests,
                seconds + other.seconds,
                failures + other.failures,
                regressions + other.regressions);
    }

    Amounts times(double share) {
        return new Amounts(share * tests, share * seconds, share * failures, share * regressions);
    }

    double cost(Goal.Cost cost) {
        return cost == Goal.Cost.TIME && seconds > 0 ? seconds : tests;
    }
}
