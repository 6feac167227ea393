package io.fixdetect.store.sqlite;

import io.fixdetect.model.JobName;
import io.fixdetect.model.StoreException;
import io.fixdetect.store.DamagedValueException;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Schema;
import io.fixdetect.store.ShardTable;
import io.fixdetect.store.Sql;
import io.fixdetect.store.Store;
import io.fixdetect.store.Tables;
import io.fixdetect.store.UncheckedSqlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/**
 * A store in one file, whose format is checked in each transaction. The journal is SQLite's default, not WAL, which does
 * not work on the network file systems that CI servers often live on.
 */
public final class SqliteStore implements Store {

    /** Long enough for another process to import years of history. */
    private static final Duration LOCK_TIMEOUT = Duration.ofMinutes(10);

    /** "FixD", in the file's header. */
    private static final int APPLICATION_ID = 0x46697844;

    /** That of release 0.1.0. */
    /**
     * Without statistics, SQLite takes a job to have ten rows, and so reads all of them where an index would find one.
     * These say that a job has many and that any other column singles one out, so that plans are the same at any size.
     */
    private static final String FIXED_STATISTICS = """
    ANALYZE sqlite_schema;
    DELETE FROM sqlite_stat1;
    INSERT INTO sqlite_stat1 SELECT t.name, iif(i.origin = 'pk' AND t.wr, t.name, i.name),
      (SELECT iif(i.partial, 1000, 1000000) || ' '
          || group_concat(iif(c.seqno = 0 AND c.name = 'job', iif(i.partial, 100, 100000), 1), ' ')
        FROM pragma_index_info(i.name) c)
      FROM pragma_table_list t, pragma_index_list(t.name) i WHERE t.schema = 'main';
    ANALYZE sqlite_schema""";

    private static final int OLDEST_FORMAT = 2;

    private final Path file;
    private final Schema schema;

    public SqliteStore(Path file) {
        this(file, Schema.CURRENT);
    }

    SqliteStore(Path file, Schema schema) {
        this.file = file;
        this.schema = schema;
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public List<JobName> jobs() {
        return file.toFile().length() > 1 ? transaction(Access.READ, JobTable::all) : List.of();
    }

    @Override
    public <T, X extends Exception> T transaction(Access access, Work<JobTable, T, X> work) throws X {
        boolean fresh = prepareFile(access == Access.CREATE);
        return run(file.toUri().toASCIIString(), fresh, access, work);
    }

    /** Works on a new store that is gone afterwards. The file only names it in messages. */
    public <T, X extends Exception> T inMemory(Work<Tables, T, X> work) throws X {
        return run(":memory:", true, Access.CREATE, jobs -> work.run(jobs.open(JobName.UNNAMED)));
    }

    private <T, X extends Exception> T run(String location, boolean fresh, Access access, Work<JobTable, T, X> work)
            throws X {
        loadDriver();
        boolean creates = access == Access.CREATE;
        // Closing the connection rolls back whatever was not committed.
        try (Connection connection = connect(location, creates)) {
            Sql sql = new Sql(connection, new Sql.Runner());
            if (fresh && creates) {
                // Lets the file shrink when retention deletes. It can only be set before the first table.
                sql.script("PRAGMA auto_vacuum = FULL");
            }
            begin(sql, access != Access.READ, fresh && !creates);
            JobTable jobs = new JobTable(sql, name(), access);
            T result = work.run(jobs);
            jobs.beforeCommit();
            sql.script("COMMIT");
            return result;
        } catch (SQLException e) {
            throw failure(e);
        } catch (UncheckedSqlException e) {
            throw failure(e.problem());
        } catch (DamagedValueException e) {
            throw new StoreException(file, DamagedValueException.explain(e), e);
        }
    }

    /** Returns whether the file has no content yet. */
    private boolean prepareFile(boolean creates) {
        if (Files.isDirectory(file)) {
            throw new StoreException(file, "is a folder, but a store is one file", null);
        }
        if (Files.exists(file)) {
            // SQLite takes a lone byte, such as echo leaves, for nothing.
            return file.toFile().length() <= 1;
        }
        if (!creates) {
            throw new StoreException(file, "no such store; recording or importing builds creates it", null);
        }
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new StoreException(file, "its folder cannot be created", e);
        }
        return true;
    }

    /** The driver unpacks a native library. If that fails, the store is not to blame. */
    private static void loadDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new StoreException(
                    Path.of(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"))),
                    "SQLite's native library cannot be run from this temporary folder, which may be full, read-only,"
                            + " missing or mounted noexec; name another in TMPDIR, or for Java in java.io.tmpdir."
                            + " No store was opened",
                    e);
        }
    }

    private Connection connect(String location, boolean creates) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout((int) LOCK_TIMEOUT.toMillis());
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        // SQLite reports a full temporary folder just as it does a full disk under the store.
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        config.setOpenMode(SQLiteOpenMode.OPEN_URI);
        if (!creates) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + location);
        return source.getConnection();
    }

    private void begin(Sql sql, boolean writes, boolean refusesEmpty) {
        // A commit is the deletion of the journal, and only EXTRA makes that survive a power cut.
        sql.script("PRAGMA synchronous = EXTRA");
        sql.script(writes ? "BEGIN IMMEDIATE" : "BEGIN");
        int format = format(sql);
        if (format < schema.format()) {
            // Only with the lock is it certain that no other process is about to fill the file.
            if (writes && format == 0 && refusesEmpty) {
                throw new StoreException(file, "is empty; recording or importing builds makes it a store", null);
            } else if (writes) {
                migrate(sql, format);
            } else {
                sql.script("ROLLBACK");
                begin(sql, true, refusesEmpty);
            }
        }
    }

    private void migrate(Sql sql, int from) {
        if (from == 0) {
            sql.script(schema.firstStep());
        } else if (from == OLDEST_FORMAT) {
            Format2Migration.run(sql, schema);
        }
        schema.stepsAfter(Math.max(from, Schema.FIRST_FORMAT)).forEach(sql::script);
        if (from == OLDEST_FORMAT) {
            ShardTable.fillTimesOfRetries(sql);
        }
        sql.script(FIXED_STATISTICS);
        sql.script("PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + schema.format());
    }

    private int format(Sql sql) {
        long format = sql.number("PRAGMA user_version");
        long application = sql.number("PRAGMA application_id");
        boolean empty = format == 0 && application == 0 && sql.number("SELECT count(*) FROM sqlite_schema") == 0;
        if (!empty && (application != APPLICATION_ID || format < OLDEST_FORMAT)) {
            throw new StoreException(file, "is an SQLite database, but not a fixdetect store", null);
        }
        if (format > schema.format()) {
            throw new StoreException(file, schema.whyTooNew(format), null);
        }
        return (int) format;
    }

    private StoreException failure(SQLException e) {
        SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
        return new StoreException(name(), explain(code, e), e, code == SQLiteErrorCode.SQLITE_READONLY);
    }

    private static String explain(SQLiteErrorCode code, SQLException e) {
        return switch (code) {
            case SQLITE_NOTADB -> "is not a fixdetect store, or its header is damaged; it was left untouched";
            case SQLITE_CORRUPT -> DamagedValueException.explain(e);
            case SQLITE_FULL -> "the disk is full; nothing was changed";
            case SQLITE_IOERR -> "the disk failed or is full; nothing was changed (" + e.getMessage() + ")";
            case SQLITE_BUSY -> "another process has held it for " + LOCK_TIMEOUT.toMinutes() + " minutes";
            case SQLITE_READONLY, SQLITE_PERM -> "it or its folder is read-only";
            case SQLITE_CANTOPEN -> "cannot be opened; check its permissions and the free space";
            default -> "cannot be used (" + e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()) + ")";
        };
    }
}
