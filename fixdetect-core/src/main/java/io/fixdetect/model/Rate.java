package io.fixdetect.model;

import java.util.List;

/**
 * How often something occurred in some exposure.
 *
 * @param exposure in runs, sessions, hours or any other unit
 */
public record Rate(long count, double exposure) {
    public static final Rate NONE = new Rate(0, 0);

    public Rate {
        if (count < 0 || !(exposure >= 0) || Double.isInfinite(exposure) || (count > 0 && exposure == 0)) {
            throw new IllegalArgumentException("nothing can occur " + count + " times in an exposure of " + exposure);
        }
    }

    public static Rate sum(List<Rate> rates) {
        return rates.stream().reduce(NONE, Rate::plus);
    }

    /** Per unit of exposure; zero where there is none. */
    public double value() {
        return exposure == 0 ? 0 : count / exposure;
    }

    public Rate plus(Rate other) {
        return new Rate(count + other.count, exposure + other.exposure);
    }
}
