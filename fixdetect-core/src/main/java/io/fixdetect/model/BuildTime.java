package io.fixdetect.model;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;

/**
 * When a build ran.
 *
 * @param time its own or, if it has none, that of the build before it
 * @param buildsAgo how many builds of the main branch have come since
 */
public record BuildTime(Optional<Instant> time, int buildsAgo) {
    public static final Comparator<BuildTime> NEWEST_FIRST = Comparator.comparing(
                    (BuildTime at) -> at.time.orElse(Instant.MIN))
            .reversed()
            .thenComparingInt(BuildTime::buildsAgo);
}
