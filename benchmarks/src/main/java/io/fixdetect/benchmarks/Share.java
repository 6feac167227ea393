package io.fixdetect.benchmarks;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Predicate;

/** So many out of so many. */
public record Share(int part, int whole) {
    public static final Share NONE = new Share(0, 0);

    public static <T> Share of(Collection<T> items, Predicate<T> counts) {
        return new Share((int) items.stream().filter(counts).count(), items.size());
    }

    public Share plus(Share other) {
        return new Share(part + other.part, whole + other.whole);
    }

    /** NaN for a share of nothing, which therefore meets no target. */
    public double value() {
        return (double) part / whole;
    }

    @Override
    public String toString() {
        return whole == 0 ? "-" : String.format(Locale.ROOT, "%.1f%% (%d/%d)", 100 * value(), part, whole);
    }
}
