package io.fixdetect.store;

import io.fixdetect.model.Logged;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The changes of state that were told to someone. Rows are only ever added. */
final class Announcements {
    private final Sql sql;

    Announcements(Sql sql) {
        this.sql = sql;
    }

    /** Logs a change unless it is the last that was announced, for this build or a later one. */
    boolean addIfNews(Transition transition, Place build, Instant now) throws SQLException {
        Optional<String> last = sql.first(
                "SELECT new_state FROM announcements WHERE issue = ? AND (position, seq) >= (?, ?) ORDER BY number DESC",
                row -> row.getString(1),
                transition.issue(),
                build.position(),
                build.seq());
        if (last.equals(Optional.of(transition.to().name()))) {
            return false;
        }
        sql.update(
                "INSERT INTO announcements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                now.toString(),
                transition.build(),
                build.position(),
                build.seq(),
                transition.issue(),
                transition.title(),
                transition.from().map(State::name).orElse(null),
                transition.to().name());
        return true;
    }

    List<Logged<Transition>> all() throws SQLException {
        return sql.list(
                "SELECT * FROM announcements ORDER BY number",
                row -> new Logged<>(
                        row.getLong("number"),
                        Instant.parse(row.getString("time")),
                        new Transition(
                                row.getString("build"),
                                row.getString("issue"),
                                row.getString("title"),
                                Optional.ofNullable(row.getString("old_state")).map(State::valueOf),
                                State.valueOf(row.getString("new_state")))));
    }
}
