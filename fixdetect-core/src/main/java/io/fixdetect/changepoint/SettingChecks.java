package io.fixdetect.changepoint;

/** Checks of settings that several methods have. */
final class SettingChecks {
    private SettingChecks() {}

    static double penalty(double penalty) {
        if (!(penalty >= 0 && Double.isFinite(penalty))) {
            throw new IllegalArgumentException("the penalty must be a number from 0 on, but is " + penalty);
        }
        return penalty;
    }

    static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }
}
