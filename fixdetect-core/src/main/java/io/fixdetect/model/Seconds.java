package io.fixdetect.model;

import java.time.Duration;

/**
 * Durations as numbers.
 *
 * @hidden
 */
@Internal
public final class Seconds {
    private Seconds() {}

    public static double of(Duration duration) {
        return duration.toSeconds() + duration.toNanosPart() / 1e9;
    }
}
