package io.fixdetect.store;

import java.util.List;
import java.util.stream.Stream;

/**
 * The tables of every kind of store, as the steps that lead from format 3 to today's. Add steps; never change a released
 * one. Each row belongs to one job and each number counts within its job, so jobs never wait for each other, and a job
 * can be copied to another store row by row.
 */
public final class Schema {
    /** The first format that all kinds of store have. */
    public static final int FIRST_FORMAT = 3;

    /** All but {@code jobs}, each after those that it refers to. */
    public static final List<String> JOB_TABLES = List.of(
            "settings",
            "tests",
            "builds",
            "parts",
            "durations",
            "failures",
            "attempts",
            "symptoms",
            "exemplars",
            "decisions",
            "anchors",
            "announcements",
            "deliveries",
            "published",
            "muted",
            "owners",
            "notes",
            "seen_reports",
            "state",
            "old_state",
            "restore_points");

    /** An entry of a PostgreSQL index holds some 2,700 bytes, so of a name that may be longer only the start is indexed. */
    static final int INDEXED_CHARACTERS = 300;

    public static final Schema CURRENT = new Schema(List.of("""
            CREATE TABLE jobs (
              id INTEGER PRIMARY KEY, repository TEXT NOT NULL, name TEXT NOT NULL, writes BIGINT NOT NULL DEFAULT 0,
              UNIQUE (repository, name));
            CREATE TABLE settings (
              job INTEGER NOT NULL, confidence DOUBLE PRECISION, main_branch TEXT, measure TEXT, bound DOUBLE PRECISION,
              keep_builds INTEGER, keep_durations INTEGER, thinned_tests BYTEA, PRIMARY KEY (job));
            CREATE TABLE tests (
              job INTEGER NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL, same_as INTEGER,
              failed BOOLEAN NOT NULL DEFAULT false, PRIMARY KEY (job, number)) WITHOUT ROWID;
            CREATE INDEX tests_by_name ON tests (job, substr(name, 1, 300));
            CREATE INDEX tests_numbered_twice ON tests (job, number) WHERE same_as IS NOT NULL;
            CREATE INDEX tests_that_failed ON tests (job, number) WHERE failed;
            CREATE TABLE builds (
              job INTEGER NOT NULL, seq BIGINT NOT NULL, id TEXT NOT NULL, position BIGINT NOT NULL, time TEXT,
              commit_id TEXT, parents BYTEA NOT NULL, branch TEXT, changed_files BYTEA, commits BYTEA,
              thinned BOOLEAN NOT NULL DEFAULT false, base TEXT, reruns BYTEA, url TEXT, open BOOLEAN NOT NULL DEFAULT true,
              expected_shards INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (job, seq), UNIQUE (job, id));
            CREATE INDEX builds_in_order ON builds (job, position, seq);
            CREATE INDEX builds_kept_whole ON builds (job, position, seq) WHERE NOT thinned;
            CREATE TABLE parts (
              job INTEGER NOT NULL, id BIGINT NOT NULL, build BIGINT NOT NULL, variant TEXT NOT NULL, shard TEXT NOT NULL,
              complete BOOLEAN NOT NULL, passed BYTEA NOT NULL, skipped BYTEA NOT NULL, forgotten_passes BIGINT NOT NULL,
              forgotten_skips BIGINT NOT NULL, selected BOOLEAN NOT NULL, project TEXT NOT NULL, repeated BYTEA,
              runs INTEGER NOT NULL, PRIMARY KEY (job, id), FOREIGN KEY (job, build) REFERENCES builds);
            CREATE INDEX parts_by_build ON parts (job, build);
            CREATE TABLE durations (
              job INTEGER NOT NULL, part BIGINT NOT NULL, data BYTEA NOT NULL, PRIMARY KEY (job, part),
              FOREIGN KEY (job, part) REFERENCES parts ON DELETE CASCADE);
            CREATE TABLE failures (
              job INTEGER NOT NULL, id BIGINT NOT NULL, digest BYTEA NOT NULL, type TEXT NOT NULL, message TEXT NOT NULL,
              trace BYTEA NOT NULL, PRIMARY KEY (job, id), UNIQUE (job, digest));
            CREATE TABLE attempts (
              job INTEGER NOT NULL, part BIGINT NOT NULL, test INTEGER NOT NULL, attempt INTEGER NOT NULL,
              outcome TEXT NOT NULL, failure BIGINT, PRIMARY KEY (job, part, test, attempt),
              FOREIGN KEY (job, part) REFERENCES parts ON DELETE CASCADE,
              FOREIGN KEY (job, failure) REFERENCES failures) WITHOUT ROWID;
            CREATE INDEX attempts_by_failure ON attempts (failure, job);
            CREATE TABLE symptoms (
              job INTEGER NOT NULL, failure BIGINT NOT NULL, test INTEGER NOT NULL, rules INTEGER NOT NULL,
              symptom_key TEXT NOT NULL, symptom BYTEA NOT NULL, PRIMARY KEY (job, failure, test),
              FOREIGN KEY (job, failure) REFERENCES failures ON DELETE CASCADE);
            CREATE INDEX symptoms_by_key ON symptoms (symptom_key, job);
            CREATE TABLE exemplars (
              job INTEGER NOT NULL, symptom TEXT NOT NULL, test INTEGER NOT NULL, failure BIGINT NOT NULL,
              PRIMARY KEY (job, symptom, test), FOREIGN KEY (job, failure) REFERENCES failures ON DELETE CASCADE);
            CREATE INDEX exemplars_by_failure ON exemplars (failure, job);
            CREATE TABLE decisions (
              job INTEGER NOT NULL, number BIGINT NOT NULL, time TEXT NOT NULL, after_build TEXT NOT NULL,
              kind TEXT NOT NULL, arguments BYTEA NOT NULL, undone BOOLEAN NOT NULL, PRIMARY KEY (job, number));
            CREATE TABLE anchors (
              job INTEGER NOT NULL, decision BIGINT NOT NULL, position INTEGER NOT NULL, issue TEXT NOT NULL,
              test TEXT NOT NULL, type TEXT NOT NULL, message TEXT NOT NULL, trace TEXT NOT NULL,
              PRIMARY KEY (job, decision, position), FOREIGN KEY (job, decision) REFERENCES decisions);
            CREATE TABLE announcements (
              job INTEGER NOT NULL, number BIGINT NOT NULL, time TEXT NOT NULL, build TEXT NOT NULL, issue TEXT NOT NULL,
              title TEXT NOT NULL, old_state TEXT, new_state TEXT NOT NULL, merged_into TEXT, withdrawn BOOLEAN NOT NULL,
              for_delivery BOOLEAN NOT NULL, PRIMARY KEY (job, number));
            CREATE INDEX announcements_by_issue ON announcements (issue, job, number);
            CREATE TABLE deliveries (
              job INTEGER NOT NULL, reader TEXT NOT NULL, number BIGINT NOT NULL, PRIMARY KEY (job, reader));
            CREATE TABLE published (
              job INTEGER NOT NULL, issue TEXT NOT NULL, state TEXT NOT NULL, title TEXT NOT NULL, told BOOLEAN NOT NULL,
              position BIGINT NOT NULL, seq BIGINT NOT NULL, in_doubt BOOLEAN NOT NULL, PRIMARY KEY (issue, job));
            CREATE INDEX published_in_order ON published (job, position, seq);
            CREATE INDEX published_in_doubt ON published (job, position, seq) WHERE in_doubt;
            CREATE TABLE seen_reports (
              job INTEGER NOT NULL, digest BIGINT NOT NULL, content BIGINT NOT NULL, build TEXT NOT NULL,
              in_a_row INTEGER NOT NULL, last_seen BIGINT NOT NULL, PRIMARY KEY (job, digest)) WITHOUT ROWID;
            CREATE TABLE state (job INTEGER NOT NULL, name TEXT NOT NULL, value BYTEA NOT NULL, PRIMARY KEY (job, name));
            CREATE TABLE old_state (
              job INTEGER NOT NULL, point INTEGER NOT NULL, name TEXT NOT NULL, value BYTEA, PRIMARY KEY (name, job, point));
            CREATE INDEX old_state_by_point ON old_state (job, point);
            CREATE TABLE restore_points (
              job INTEGER NOT NULL, builds INTEGER NOT NULL, position BIGINT NOT NULL, seq BIGINT NOT NULL,
              version TEXT NOT NULL, PRIMARY KEY (job, builds))""", """
            ALTER TABLE attempts ADD COLUMN run_millis BIGINT;
            CREATE TABLE muted (job INTEGER NOT NULL, issue TEXT NOT NULL, PRIMARY KEY (job, issue));
            CREATE TABLE owners (job INTEGER NOT NULL, build TEXT NOT NULL, data BYTEA NOT NULL, PRIMARY KEY (job));
            ALTER TABLE builds ADD COLUMN news BOOLEAN NOT NULL DEFAULT false;
            CREATE TABLE notes (
              job INTEGER NOT NULL, destination TEXT NOT NULL, subject TEXT NOT NULL, note TEXT NOT NULL,
              PRIMARY KEY (job, destination, subject))"""));

    private final List<String> steps;

    private Schema(List<String> steps) {
        this.steps = steps;
    }

    /** This schema and one more step. */
    public Schema then(String step) {
        return new Schema(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    public int format() {
        return FIRST_FORMAT + steps.size() - 1;
    }

    /** The script that makes the tables of the first format, as SQLite takes it. */
    public String firstStep() {
        return steps.get(0);
    }

    /** The scripts that lead on from a format that has those tables. */
    public List<String> stepsAfter(int format) {
        return steps.subList(format - FIRST_FORMAT + 1, steps.size());
    }

    /** Why a store of a later format is refused. */
    public String whyTooNew(long format) {
        return "has format " + format + ", from a newer fixdetect; this one reads up to format " + format()
                + ". Upgrade fixdetect; the store was left untouched";
    }
}
