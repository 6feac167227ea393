package io.fixdetect.model;

/**
 * How much detail a store keeps. Issues, their events and their statistics are always kept.
 *
 * @param builds how many of the latest builds are kept whole, or {@link #ALL}
 * @param durations for how many of the latest builds the tests' durations are kept
 */
public record Retention(int builds, int durations) {
    public static final int ALL = Integer.MAX_VALUE;
    public static final Retention DEFAULT = new Retention(ALL, 200);

    public Retention {
        if (builds < 1) {
            throw new IllegalArgumentException("at least 1 build must be kept, not " + builds);
        }
        if (durations < 0) {
            throw new IllegalArgumentException("durations cannot be kept for " + durations + " builds");
        }
    }
}
