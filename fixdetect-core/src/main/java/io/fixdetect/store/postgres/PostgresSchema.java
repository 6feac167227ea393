package io.fixdetect.store.postgres;

import io.fixdetect.model.StoreException;
import io.fixdetect.store.Schema;
import io.fixdetect.store.Sql;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps the tables at today's format. Every transaction first shares the lock of the table that holds the format, so a
 * migration waits for those that are running, and all later ones see what it has done.
 */
final class PostgresSchema {
    /** "FixD". Without any table there is nothing else to lock. */
    private static final int CREATION_LOCK = 0x46697844;

    private final Schema schema;
    private final String store;

    PostgresSchema(Schema schema, String store) {
        this.schema = schema;
        this.store = store;
    }

    /** Whether the tables are there, in whatever format. */
    static boolean exists(Sql sql) {
        return sql.number("""
                SELECT count(*) FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
                WHERE c.relname = 'fixdetect_format' AND n.nspname = ANY (current_schemas(false))""") > 0;
    }

    /** Comes first in a transaction, since a lock is taken before its view of the data is fixed, and a query is not. */
    boolean isCurrent(Sql sql) {
        sql.update("LOCK TABLE fixdetect_format IN ACCESS SHARE MODE");
        return format(sql) == schema.format();
    }

    private int format(Sql sql) {
        long format = sql.number("SELECT format FROM fixdetect_format");
        if (format > schema.format()) {
            throw new StoreException(store, schema.whyTooNew(format), null, false);
        }
        return (int) format;
    }

    /** Why this role could not record here, as far as the catalog tells. */
    Optional<String> obstacle(Sql sql) {
        if (holds(sql, "current_setting('transaction_read_only')::boolean")) {
            return Optional.of("may only be read, as a standby server does");
        }
        if (exists(sql)) {
            if (!holds(sql, "has_table_privilege('jobs', 'INSERT')")) {
                return Optional.of("this role may not write to the tables; use the role that owns them");
            }
            format(sql);
            return Optional.empty();
        }
        if (holds(sql, "current_schema() IS NULL")) {
            return Optional.of(PostgresErrors.NO_SCHEMA);
        }
        if (Stream.concat(Stream.of("jobs"), Schema.JOB_TABLES.stream())
                .anyMatch(table ->
                        holds(sql, "to_regclass(quote_ident(current_schema()) || '." + table + "') IS NOT NULL"))) {
            return Optional.of(PostgresErrors.FOREIGN_TABLES);
        }
        return holds(sql, "has_schema_privilege(current_schema(), 'CREATE')")
                ? Optional.empty()
                : Optional.of("this role may not create the tables; grant it CREATE on the schema");
    }

    private static boolean holds(Sql sql, String condition) {
        return sql.number("SELECT count(*) WHERE " + condition) > 0;
    }

    /** Makes the tables, unless another client has just done so. */
    void create(Sql sql) {
        sql.first("SELECT pg_advisory_xact_lock(?)", row -> true, CREATION_LOCK);
        if (!exists(sql)) {
            sql.script("CREATE TABLE fixdetect_format AS SELECT " + Schema.FIRST_FORMAT + " AS format; "
                    + translate(schema.firstStep()));
        }
    }

    /** Runs the steps that no other client has run. */
    void migrate(Sql sql) {
        sql.update("LOCK TABLE fixdetect_format IN ACCESS EXCLUSIVE MODE");
        schema.stepsAfter(format(sql)).forEach(step -> sql.script(translate(step)));
        // With statistics the planner takes a new job to have no rows, and then finds any index as good as the right
        // one.
        Schema.JOB_TABLES.forEach(table -> sql.update("ALTER TABLE " + table + " ALTER job SET STATISTICS 0"));
        sql.update("UPDATE fixdetect_format SET format = ?", schema.format());
    }

    /** Texts sort by their bytes, as in SQLite, whatever the server's language. */
    private static String translate(String step) {
        return step.replace(" WITHOUT ROWID", "")
                .replace(" TEXT", " TEXT COLLATE \"C\"")
                .replace("INTEGER PRIMARY KEY", "INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY");
    }
}
