package io.fixdetect.timing;

import io.fixdetect.model.TestId;
import java.time.Duration;
import java.util.Optional;

/**
 * A step up in a test's duration that still holds. Durations are typical ones: geometric means, without spikes.
 *
 * @param variant or the empty string
 * @param build the first that was slower; it lies between {@code firstBuild} and {@code lastBuild} at about 95%
 * @param now the duration in the latest builds
 * @param runsSince its passes from that build on
 */
public record Slowdown(
        TestId test,
        String variant,
        String build,
        String firstBuild,
        String lastBuild,
        Optional<String> commit,
        Duration before,
        Duration after,
        Duration now,
        int runsSince) {
    /** What each run still costs more because of this step. */
    public Duration added() {
        return (now.compareTo(after) < 0 ? now : after).minus(before);
    }
}
