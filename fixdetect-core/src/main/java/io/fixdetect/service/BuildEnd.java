package io.fixdetect.service;

/**
 * What a caller knows of the end of the build that it records.
 *
 * @param shards how many the build has in all, or 0 if that is not known
 * @param now whether the build has no further shard
 */
public record BuildEnd(int shards, boolean now) {

    /** The build ends once it has as many shards as the job's builds usually do. */
    public static final BuildEnd AS_USUAL = new BuildEnd(0, false);

    public static final BuildEnd NOW = new BuildEnd(0, true);

    public static BuildEnd after(int shards) {
        if (shards < 1) {
            throw new IllegalArgumentException("a build has at least 1 shard, not " + shards);
        }
        return new BuildEnd(shards, false);
    }
}
