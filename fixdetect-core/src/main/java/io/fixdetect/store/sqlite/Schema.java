package io.fixdetect.store.sqlite;

import io.fixdetect.store.Sql;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The tables, as the steps that lead from an empty file to today's format. Add steps; never change a released one. */
final class Schema {
    /** "FixD", in the file's header. */
    static final int APPLICATION_ID = 0x46697844;

    static final Schema CURRENT = new Schema(List.of(
            script("""
            CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL);
            CREATE TABLE tests (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
            CREATE TABLE builds (
                seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, position INTEGER NOT NULL, time TEXT,
                commit_id TEXT, parents BLOB NOT NULL, branch TEXT, changed_files BLOB, commits BLOB,
                thinned INTEGER NOT NULL);
            CREATE INDEX builds_in_order ON builds (position, seq);
            CREATE INDEX builds_kept_whole ON builds (position, seq) WHERE NOT thinned;
            CREATE TABLE parts (
                id INTEGER PRIMARY KEY, build INTEGER NOT NULL REFERENCES builds, variant TEXT NOT NULL,
                shard TEXT NOT NULL, complete INTEGER NOT NULL, passed BLOB NOT NULL, skipped BLOB NOT NULL,
                forgotten_passes INTEGER NOT NULL, forgotten_skips INTEGER NOT NULL, UNIQUE (build, variant, shard));
            CREATE TABLE durations (part INTEGER PRIMARY KEY REFERENCES parts ON DELETE CASCADE, data BLOB NOT NULL);
            CREATE TABLE failures (
                id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, type TEXT NOT NULL, message TEXT NOT NULL,
                trace BLOB NOT NULL);
            CREATE TABLE attempts (
                part INTEGER NOT NULL REFERENCES parts ON DELETE CASCADE, test INTEGER NOT NULL,
                attempt INTEGER NOT NULL, outcome TEXT NOT NULL, failure INTEGER REFERENCES failures,
                PRIMARY KEY (part, test, attempt)) WITHOUT ROWID;
            CREATE INDEX attempts_by_failure ON attempts (failure);
            CREATE TABLE exemplars (
                symptom TEXT NOT NULL, test INTEGER NOT NULL,
                failure INTEGER NOT NULL REFERENCES failures ON DELETE CASCADE, PRIMARY KEY (symptom, test));
            CREATE INDEX exemplars_by_failure ON exemplars (failure);
            CREATE TABLE decisions (
                number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, after_build TEXT NOT NULL,
                kind TEXT NOT NULL, arguments BLOB NOT NULL, undone INTEGER NOT NULL);
            CREATE TABLE anchors (
                decision INTEGER NOT NULL REFERENCES decisions, position INTEGER NOT NULL, issue TEXT NOT NULL,
                test TEXT NOT NULL, type TEXT NOT NULL, message TEXT NOT NULL, trace TEXT NOT NULL,
                PRIMARY KEY (decision, position));
            CREATE TABLE announcements (
                number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, build TEXT NOT NULL,
                position INTEGER NOT NULL, seq INTEGER NOT NULL, issue TEXT NOT NULL, title TEXT NOT NULL,
                old_state TEXT, new_state TEXT NOT NULL);
            CREATE INDEX announcements_by_issue ON announcements (issue, position, seq);
            CREATE TABLE checkpoints (
                builds INTEGER PRIMARY KEY, position INTEGER NOT NULL, seq INTEGER NOT NULL, version TEXT NOT NULL,
                state BLOB NOT NULL);
            """),
            script("ALTER TABLE parts ADD COLUMN selected INTEGER NOT NULL DEFAULT 0"),
            Format3Migration::run));

    private static Consumer<Sql> script(String statements) {
        return sql -> sql.script(statements);
    }

    private final List<Consumer<Sql>> steps;

    private Schema(List<Consumer<Sql>> steps) {
        this.steps = steps;
    }

    /** This schema and one more step. */
    Schema then(String step) {
        return new Schema(Stream.concat(steps.stream(), Stream.of(script(step))).toList());
    }

    int format() {
        return steps.size();
    }

    /** Runs the missing steps, within the caller's transaction. */
    void migrate(Sql sql, int from) {
        for (Consumer<Sql> step : steps.subList(from, steps.size())) {
            step.accept(sql);
        }
        sql.script("PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + format());
    }
}
