package io.fixdetect.store.jdbc;

import io.fixdetect.model.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/**
 * Runs work on a store's file in one transaction, after checking its format. The journal is SQLite's default, not WAL,
 * which does not work on the network file systems that CI servers often live on.
 */
public final class Database {
    /** What a transaction does. It is committed if this returns. */
    public interface Work<T, X extends Exception> {
        T run(Session session) throws SQLException, X;
    }

    /** Long enough for another process to import years of history. */
    private static final Duration LOCK_TIMEOUT = Duration.ofMinutes(10);

    private final Path file;
    private final Clock clock;
    private final Schema schema;

    public Database(Path file, Clock clock) {
        this(file, clock, Schema.CURRENT);
    }

    Database(Path file, Clock clock, Schema schema) {
        this.file = file;
        this.clock = clock;
        this.schema = schema;
    }

    public <T, X extends Exception> T read(Work<T, X> work) throws X {
        return run(false, false, work);
    }

    public <T, X extends Exception> T write(Work<T, X> work) throws X {
        return run(true, false, work);
    }

    /** Writes, and first creates the file if there is none. */
    public <T, X extends Exception> T create(Work<T, X> work) throws X {
        return run(true, true, work);
    }

    private <T, X extends Exception> T run(boolean writes, boolean creates, Work<T, X> work) throws X {
        boolean fresh = prepareFile(creates);
        return run(file.toUri().toASCIIString(), fresh, writes, creates, work);
    }

    /** Works on a new store that is gone afterwards. The file only names it in messages. */
    public <T, X extends Exception> T inMemory(Work<T, X> work) throws X {
        return run(":memory:", true, true, true, work);
    }

    private <T, X extends Exception> T run(
            String location, boolean fresh, boolean writes, boolean creates, Work<T, X> work) throws X {
        loadDriver();
        // Closing the connection rolls back whatever was not committed.
        try (Connection connection = connect(location, creates)) {
            Sql sql = new Sql(connection);
            if (fresh && creates) {
                // Lets the file shrink when retention deletes. It can only be set before the first table.
                sql.script("PRAGMA auto_vacuum = FULL");
            }
            begin(sql, writes, fresh && !creates);
            T result = work.run(new Session(sql, clock.instant()));
            sql.script("COMMIT");
            return result;
        } catch (SQLException e) {
            throw new StoreException(file, explain(e), e);
        } catch (UncheckedSqlException e) {
            throw new StoreException(file, explain(e.problem()), e);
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

    private void begin(Sql sql, boolean writes, boolean refusesEmpty) throws SQLException {
        // A commit is the deletion of the journal, and only EXTRA makes that survive a power cut.
        sql.script("PRAGMA synchronous = EXTRA");
        sql.script(writes ? "BEGIN IMMEDIATE" : "BEGIN");
        int format = format(sql);
        if (format < schema.format()) {
            // Only with the lock is it certain that no other process is about to fill the file.
            if (writes && format == 0 && refusesEmpty) {
                throw new StoreException(file, "is empty; recording or importing builds makes it a store", null);
            } else if (writes) {
                schema.migrate(sql, format);
            } else {
                sql.script("ROLLBACK");
                begin(sql, true, refusesEmpty);
            }
        }
    }

    private int format(Sql sql) throws SQLException {
        long format = sql.number("PRAGMA user_version");
        long application = sql.number("PRAGMA application_id");
        boolean empty = format == 0 && application == 0 && sql.number("SELECT count(*) FROM sqlite_schema") == 0;
        if (!empty && (application != Schema.APPLICATION_ID || format < 1)) {
            throw new StoreException(file, "is an SQLite database, but not a fixdetect store", null);
        }
        if (format > schema.format()) {
            throw new StoreException(
                    file,
                    "has format " + format + ", from a newer fixdetect; this one reads up to format " + schema.format()
                            + ". Upgrade fixdetect; the file was left untouched",
                    null);
        }
        return (int) format;
    }

    private static String explain(SQLException e) {
        int primaryCode = e.getErrorCode() & 0xff;
        return switch (SQLiteErrorCode.getErrorCode(primaryCode)) {
            case SQLITE_NOTADB -> "is not a fixdetect store, or its header is damaged; it was left untouched";
            case SQLITE_CORRUPT -> "is damaged, and was left as it is; restore it from a copy (" + e.getMessage() + ")";
            case SQLITE_FULL -> "the disk is full; nothing was changed";
            case SQLITE_IOERR -> "the disk failed or is full; nothing was changed (" + e.getMessage() + ")";
            case SQLITE_BUSY -> "another process has held it for " + LOCK_TIMEOUT.toMinutes() + " minutes";
            case SQLITE_READONLY, SQLITE_PERM -> "it or its folder is read-only";
            case SQLITE_CANTOPEN -> "cannot be opened; check its permissions and the free space";
            default -> "cannot be used (" + e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()) + ")";
        };
    }
}
