package io.fixdetect.store;

import java.util.Set;
import java.util.TreeSet;

/** The issues that were muted when that was last looked at, which is what the end of a mute is counted from. */
public final class MutedTable {
    private final Sql sql;
    private final int job;

    MutedTable(Sql sql, int job) {
        this.sql = sql;
        this.job = job;
    }

    public Set<String> issues() {
        return new TreeSet<>(sql.list("SELECT issue FROM muted WHERE job = ?", row -> row.getString(1), job));
    }

    public void add(String issue) {
        sql.update("INSERT INTO muted VALUES (?, ?) ON CONFLICT DO NOTHING", job, issue);
    }

    public void remove(String issue) {
        sql.update("DELETE FROM muted WHERE job = ? AND issue = ?", job, issue);
    }
}
