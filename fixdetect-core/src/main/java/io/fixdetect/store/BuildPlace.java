package io.fixdetect.store;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Where a build stands in the history.
 *
 * @param position its order
 * @param seq its row, which rises with every new build and so settles ties by arrival
 */
public record BuildPlace(long position, long seq) implements Comparable<BuildPlace> {

    public static final BuildPlace BEFORE_ALL = new BuildPlace(Long.MIN_VALUE, 0);
    public static final BuildPlace AFTER_ALL = new BuildPlace(Long.MAX_VALUE, Long.MAX_VALUE);

    static BuildPlace of(ResultSet row) throws SQLException {
        return new BuildPlace(row.getLong("position"), row.getLong("seq"));
    }

    /** What comes after all earlier builds, and before this one. */
    public BuildPlace justBefore() {
        return new BuildPlace(position, seq - 1);
    }

    public boolean isAfter(BuildPlace other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(BuildPlace other) {
        return position == other.position ? Long.compare(seq, other.seq) : Long.compare(position, other.position);
    }
}
