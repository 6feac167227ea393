package io.fixdetect.model;

import java.time.Instant;

/**
 * An entry of one of a store's logs.
 *
 * @param number rises with every entry, and is never used again
 */
public record Logged<T>(long number, Instant time, T value) {}
