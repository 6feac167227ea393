package io.fixdetect.store;

import java.util.Map;
import java.util.TreeMap;

/** What is remembered of each destination of {@code notify}, such as its tickets. It holds no secret. */
public final class NoteTable {
    private final Sql sql;
    private final int job;

    public NoteTable(Tables tables) {
        sql = tables.sql();
        job = tables.id();
    }

    /** By subject. */
    public Map<String, String> of(String destination) {
        Map<String, String> notes = new TreeMap<>();
        sql.forEach(
                "SELECT subject, note FROM notes WHERE job = ? AND destination = ?",
                row -> notes.put(row.getString(1), row.getString(2)),
                job,
                destination);
        return notes;
    }

    public void put(String destination, String subject, String note) {
        remove(destination, subject);
        sql.update("INSERT INTO notes VALUES (?, ?, ?, ?)", job, destination, subject, note);
    }

    public void remove(String destination, String subject) {
        sql.update("DELETE FROM notes WHERE job = ? AND destination = ? AND subject = ?", job, destination, subject);
    }
}
