package io.fixdetect.store.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Where a build stands in the history.
 *
 * @param position its order
 * @param seq its row, which rises with every new build and so settles ties by arrival
 */
record Place(long position, long seq) {
    static final Place BEFORE_ALL = new Place(Long.MIN_VALUE, 0);
    static final Place AFTER_ALL = new Place(Long.MAX_VALUE, Long.MAX_VALUE);

    static Place of(ResultSet row) throws SQLException {
        return new Place(row.getLong("position"), row.getLong("seq"));
    }
}
