package io.fixdetect.view.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers of any size, with as many digits as their differences need. */
public final class Figures {
    private static final int FEWEST_DIGITS = 3;
    private static final int MOST_DIGITS = 15;

    private Figures() {}

    public static String of(double value) {
        return of(value, value);
    }

    /** Precise enough to show a difference of that size. */
    public static String of(double value, double difference) {
        double finer = difference == 0 || value == 0 ? 0 : Math.log10(Math.abs(value / difference));
        double whole = Math.abs(value) < 1e6 ? Math.log10(Math.abs(value)) + 1 : 0;
        int digits = (int) Math.min(MOST_DIGITS, Math.max(FEWEST_DIGITS, Math.max(whole, finer + FEWEST_DIGITS)));
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        boolean isPlain = rounded.scale() >= -9 && rounded.scale() - rounded.precision() < 5;
        return isPlain ? rounded.toPlainString() : rounded.toString();
    }
}
