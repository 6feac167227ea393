package io.fixdetect.store.jdbc;

import io.fixdetect.evaluation.Tracker;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Saved trackers. The newest stands just before the latest build, whose further shards are still to come. A few older
 * ones, ever further apart, keep the replay for a late build short, and their fixed number keeps the file from growing.
 */
final class Checkpoints {
    private static final int[] SPACINGS = {1, 16, 256};

    private final Sql sql;

    Checkpoints(Sql sql) {
        this.sql = sql;
    }

    /** After how many builds a checkpoint should stand, in a history of the given length. */
    static Set<Integer> wanted(int builds) {
        Set<Integer> wanted = new TreeSet<>();
        for (int spacing : SPACINGS) {
            int newest = (builds - 1) / spacing * spacing;
            wanted.add(newest);
            wanted.add(newest - spacing);
        }
        wanted.removeIf(count -> count <= 0);
        return wanted;
    }

    /** Loads the newest intact checkpoint that goes no further than a build into a new tracker, and returns the last build in it. */
    Optional<Place> restore(Tracker tracker, Place limit) throws SQLException {
        for (int builds : sql.list(
                "SELECT builds FROM checkpoints WHERE version = ? AND (position, seq) <= (?, ?) ORDER BY builds DESC",
                row -> row.getInt(1),
                Tracker.VERSION,
                limit.position(),
                limit.seq())) {
            Optional<Place> place = sql.first(
                            "SELECT position, seq, state FROM checkpoints WHERE builds = ?",
                            row -> load(row.getBytes("state"), tracker)
                                    ? Optional.of(Place.of(row))
                                    : Optional.<Place>empty(),
                            builds)
                    .orElseThrow();
            if (place.isPresent()) {
                return place;
            }
        }
        return Optional.empty();
    }

    private static boolean load(byte[] state, Tracker tracker) {
        try {
            return Blobs.unpack(state, in -> {
                tracker.restore(in);
                return true;
            });
        } catch (SQLException checksumFailed) {
            // The whole blob is checked before any of it is read, so the tracker is still new. The builds can replace
            // it.
            return false;
        }
    }

    void save(Tracker tracker, Place lastBuild) throws SQLException {
        sql.update(
                "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)",
                tracker.builds(),
                lastBuild.position(),
                lastBuild.seq(),
                Tracker.VERSION,
                Blobs.pack(tracker::writeTo));
    }

    void keepOnly(Set<Integer> wanted) throws SQLException {
        sql.update("DELETE FROM checkpoints WHERE version <> ?", Tracker.VERSION);
        for (int builds : sql.list("SELECT builds FROM checkpoints", row -> row.getInt(1))) {
            if (!wanted.contains(builds)) {
                sql.update("DELETE FROM checkpoints WHERE builds = ?", builds);
            }
        }
    }

    /** Drops those that a change to the given build outdates. */
    void dropFrom(Place build) throws SQLException {
        sql.update("DELETE FROM checkpoints WHERE (position, seq) >= (?, ?)", build.position(), build.seq());
    }
}
