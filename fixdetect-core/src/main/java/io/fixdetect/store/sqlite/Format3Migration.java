package io.fixdetect.store.sqlite;

import io.fixdetect.store.Sql;

/** From format 2, that of release 0.1.0: adds jobs, the end of a build, the outbox, symptoms and the state as rows. */
final class Format3Migration {

    private Format3Migration() {}

    static void run(Sql sql) {
        // Otherwise the text that is masked would stay in the file's free space.
        sql.number("PRAGMA secure_delete = ON");
        sql.update("DROP TABLE checkpoints");
        MaskingMigration.run(sql);
        sql.script("""
                PRAGMA defer_foreign_keys = ON;
                CREATE TABLE old_builds AS SELECT * FROM builds;
                DROP TABLE builds;
                CREATE TABLE builds (
                    seq INTEGER PRIMARY KEY, id TEXT NOT NULL, position INTEGER NOT NULL, time TEXT, commit_id TEXT,
                    parents BLOB NOT NULL, branch TEXT, changed_files BLOB, commits BLOB,
                    thinned INTEGER NOT NULL DEFAULT false, job TEXT NOT NULL, base TEXT, reruns BLOB,
                    open INTEGER NOT NULL DEFAULT true, expected_shards INTEGER NOT NULL DEFAULT 0, UNIQUE (job, id));
                INSERT INTO builds SELECT *, '', NULL, NULL, false, 0 FROM old_builds;
                DROP TABLE old_builds;
                CREATE INDEX builds_in_order ON builds (job, position, seq);
                CREATE INDEX builds_kept_whole ON builds (job, position, seq) WHERE NOT thinned;

                ALTER TABLE settings RENAME TO old_settings;
                CREATE TABLE settings (job TEXT NOT NULL, name TEXT NOT NULL, value NOT NULL, PRIMARY KEY (job, name));
                INSERT INTO settings SELECT '', name, value FROM old_settings;
                DROP TABLE old_settings;
                ALTER TABLE decisions ADD COLUMN job TEXT NOT NULL DEFAULT '';

                CREATE INDEX tests_by_name ON tests (name);
                ALTER TABLE tests ADD COLUMN same_as INTEGER;
                UPDATE tests SET same_as = (SELECT min(number) FROM tests o WHERE o.name = tests.name AND o.number < tests.number);
                CREATE INDEX tests_numbered_twice ON tests (number) WHERE same_as IS NOT NULL;
                ALTER TABLE tests ADD COLUMN failed INTEGER NOT NULL DEFAULT false;
                UPDATE tests SET failed = true WHERE number IN (SELECT test FROM attempts);
                CREATE INDEX tests_that_failed ON tests (number) WHERE failed;

                ALTER TABLE parts ADD COLUMN project TEXT NOT NULL DEFAULT '';
                ALTER TABLE parts ADD COLUMN repeated BLOB;
                ALTER TABLE parts ADD COLUMN runs INTEGER NOT NULL DEFAULT 0;
                CREATE TABLE symptoms (
                    failure INTEGER NOT NULL REFERENCES failures ON DELETE CASCADE, test INTEGER NOT NULL,
                    rules INTEGER NOT NULL, symptom BLOB NOT NULL, PRIMARY KEY (failure, test));
                CREATE TABLE seen_reports (
                    job TEXT NOT NULL, digest INTEGER NOT NULL, content INTEGER NOT NULL, build TEXT NOT NULL,
                    in_a_row INTEGER NOT NULL, last_seen INTEGER NOT NULL, PRIMARY KEY (job, digest)) WITHOUT ROWID;

                CREATE TABLE state (job TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (job, name));
                CREATE TABLE old_state (
                    job TEXT NOT NULL, point INTEGER NOT NULL, name TEXT NOT NULL, value BLOB, PRIMARY KEY (name, job, point));
                CREATE INDEX old_state_by_point ON old_state (job, point);
                CREATE TABLE restore_points (
                    job TEXT NOT NULL, builds INTEGER NOT NULL, position INTEGER NOT NULL, seq INTEGER NOT NULL,
                    version TEXT NOT NULL, PRIMARY KEY (job, builds));

                CREATE TABLE published (
                    job TEXT NOT NULL, issue TEXT NOT NULL, state TEXT NOT NULL, title TEXT NOT NULL, told INTEGER NOT NULL,
                    position INTEGER NOT NULL, seq INTEGER NOT NULL, in_doubt INTEGER NOT NULL, PRIMARY KEY (job, issue));
                CREATE INDEX published_in_order ON published (job, position, seq);
                CREATE INDEX published_in_doubt ON published (job, position, seq) WHERE in_doubt;
                INSERT INTO published SELECT '', issue, new_state, title, true, position, seq, true FROM announcements
                    WHERE number IN (SELECT max(number) FROM announcements GROUP BY issue);
                DROP INDEX announcements_by_issue;
                ALTER TABLE announcements DROP COLUMN position;
                ALTER TABLE announcements DROP COLUMN seq;
                CREATE INDEX announcements_by_issue ON announcements (issue);
                ALTER TABLE announcements ADD COLUMN job TEXT NOT NULL DEFAULT '';
                ALTER TABLE announcements ADD COLUMN merged_into TEXT;
                ALTER TABLE announcements ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT false;
                ALTER TABLE announcements ADD COLUMN for_delivery INTEGER NOT NULL DEFAULT false;
                CREATE TABLE deliveries (job TEXT NOT NULL, reader TEXT NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (job, reader))""");
    }
}
