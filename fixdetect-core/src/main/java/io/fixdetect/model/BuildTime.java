package io.fixdetect.model;

import java.time.Instant;
import java.util.Optional;

/**
 * When a build ran.
 *
 * @param time its own or, if it has none, that of the build before it
 * @param buildsAgo how many builds of the main branch have come since
 */
public record BuildTime(Optional<Instant> time, int buildsAgo) {}
