package io.fixdetect.store.jdbc;

import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.model.Logged;
import io.fixdetect.model.State;
import io.fixdetect.model.Transition;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The changes of state that were told to someone. Rows are only ever added. */
final class Announcements {
    private static final String DETAIL = "announcement";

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

    List<Detail> export() throws SQLException {
        return all().stream().map(Announcements::detailOf).toList();
    }

    private static Detail detailOf(Logged<Transition> entry) {
        Transition change = entry.value();
        return Detail.of(
                DETAIL,
                entry.time(),
                change.build(),
                change.issue(),
                change.title(),
                change.from().map(State::name).orElse(""),
                change.to().name());
    }

    /** Adds those of an export that the log does not have yet, once the builds are in. */
    void take(List<Detail> details) throws SQLException {
        Set<Detail> known = new HashSet<>(export());
        for (Detail entry : details) {
            if (entry.kind().equals(DETAIL) && !known.contains(entry)) {
                sql.update(
                        "INSERT INTO announcements SELECT NULL, ?1, id, position, seq, ?3, ?4, ?5, ?6 FROM builds WHERE id = ?2",
                        Instant.parse(entry.value(0)).toString(),
                        entry.value(1),
                        entry.value(2),
                        entry.value(3),
                        entry.value(4).isEmpty()
                                ? null
                                : State.valueOf(entry.value(4)).name(),
                        State.valueOf(entry.value(5)).name());
            }
        }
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
