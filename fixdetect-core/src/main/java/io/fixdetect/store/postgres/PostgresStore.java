package io.fixdetect.store.postgres;

import io.fixdetect.model.JobName;
import io.fixdetect.model.StoreException;
import io.fixdetect.store.DamagedValueException;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Schema;
import io.fixdetect.store.Sql;
import io.fixdetect.store.Store;
import io.fixdetect.store.UncheckedSqlException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.Driver;

/** A store in the first schema of a PostgreSQL database's search path. Nothing outlasts a transaction, so a pooler may stand between. */
public final class PostgresStore implements Store {
    /** The driver would repeat an address of another shape in its log, with any password. */
    private static final Pattern ADDRESS =
            Pattern.compile("(jdbc:postgresql://[\\w.:,\\[\\]-]+/[^/?&;=@\\s]*)(\\?.*)?");

    /** Long enough for another process to import years of history. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    /**
     * A lock is asked for again and again, so that silence from the server can mean that it is lost. A client that has
     * vanished with its machine loses its locks. Every query has an index, which a table that is still small would hide.
     */
    private static final String SETTINGS = """
            SET LOCAL lock_timeout = '20s'; SET LOCAL enable_seqscan = off; SET LOCAL jit = off;
            SET LOCAL plan_cache_mode = force_custom_plan;
            """;

    private static final String READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; ";

    private static final String WRITING =
            "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '5min'; ";

    private final String address;
    private final String name;
    private final Properties properties = new Properties();
    private final PostgresSchema schema;

    /** The address overrides the given properties of the driver, such as {@code user} and {@code password}. */
    public PostgresStore(String address, Map<String, String> given) {
        this(address, given, Schema.CURRENT);
    }

    PostgresStore(String address, Map<String, String> given, Schema schema) {
        this.address = address.strip();
        name = nameOf(address);
        this.schema = new PostgresSchema(schema, name);
        properties.putAll(Map.of(
                "ApplicationName", "fixdetect",
                "connectTimeout", "10",
                "socketTimeout", "60",
                "defaultRowFetchSize", "1000",
                // Otherwise an error would repeat the values of a statement, which are users' text.
                "logServerErrorDetail", "false"));
        properties.putAll(given);
    }

    /** The address without its parameters. */
    private static String nameOf(String address) {
        Matcher parts = ADDRESS.matcher(address.strip());
        if (!parts.matches()) {
            throw new StoreException(
                    "the store's address",
                    "must look like jdbc:postgresql://HOST:PORT/DATABASE?user=NAME, with the password apart from it",
                    null,
                    false);
        }
        return parts.group(1);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<JobName> jobs() {
        return run(Access.READ, JobTable::all, Optional.of(List.of()));
    }

    @Override
    public <T, X extends Exception> T transaction(Access access, Work<JobTable, T, X> work) throws X {
        return run(access, work, Optional.empty());
    }

    private <T, X extends Exception> T run(Access access, Work<JobTable, T, X> work, Optional<T> withoutTables)
            throws X {
        Instant deadline = Instant.now().plus(LONGEST_WAIT);
        while (true) {
            JobTable jobs = null;
            PostgresErrors.Stage stage = PostgresErrors.Stage.CONNECTING;
            SQLException problem;
            // Closing the connection rolls back whatever was not committed.
            try (Connection connection = connect()) {
                stage = PostgresErrors.Stage.WORKING;
                Sql sql = new Sql(connection, new EscapingRunner());
                if (!begin(connection, sql, access)) {
                    return withoutTables.orElseThrow(() -> new StoreException(
                            name, "has no store yet; recording or importing builds creates it", null, false));
                }
                jobs = new JobTable(sql, name, access);
                T result = work.run(jobs);
                jobs.beforeCommit();
                stage = access == Access.READ ? stage : PostgresErrors.Stage.COMMITTING;
                connection.commit();
                return result;
            } catch (SQLException e) {
                problem = e;
            } catch (UncheckedSqlException e) {
                problem = e.problem();
            } catch (DamagedValueException e) {
                throw new StoreException(name, DamagedValueException.explain(e), e, false);
            }
            if (!PostgresErrors.isBusy(problem)
                    || (jobs != null && jobs.isInUse())
                    || Instant.now().isAfter(deadline)
                    || Thread.currentThread().isInterrupted()) {
                throw PostgresErrors.explain(name, problem, stage, access);
            }
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
    }

    /**
     * Logs in once, and asks whether builds could be recorded. It changes nothing, and does not wait for a free connection.
     *
     * @throws StoreException with what is wrong
     */
    public String test() {
        try (Connection connection = connect()) {
            Sql sql = new Sql(connection, new EscapingRunner());
            sql.script("SET LOCAL lock_timeout = '10s'");
            Optional<String> obstacle = schema.obstacle(sql);
            if (obstacle.isPresent()) {
                throw new StoreException(name, obstacle.get(), null, false);
            }
            return PostgresSchema.exists(sql)
                    ? "The login works, and may write to the store that is there."
                    : "The login works. The first build will create the tables.";
        } catch (SQLException e) {
            throw PostgresErrors.explain(name, e, PostgresErrors.Stage.TESTING, Access.READ);
        } catch (UncheckedSqlException e) {
            throw PostgresErrors.explain(name, e.problem(), PostgresErrors.Stage.WORKING, Access.READ);
        }
    }

    /** Not through the DriverManager, which would load every driver, and cannot see those of a plugin. */
    private Connection connect() throws SQLException {
        Connection connection = new Driver().connect(address, properties);
        connection.setAutoCommit(false);
        return connection;
    }

    /** Starts the transaction on tables of today's format. Returns false if there are none, and it may not make them. */
    private boolean begin(Connection connection, Sql sql, Access access) throws SQLException {
        Consumer<Sql> change;
        try {
            start(connection, access == Access.READ ? READING : WRITING);
            if (schema.isCurrent(sql)) {
                return true;
            }
            change = schema::migrate;
        } catch (UncheckedSqlException e) {
            if (!PostgresErrors.lacksTable(e.problem())) {
                throw e;
            }
            if (access != Access.CREATE) {
                return false;
            }
            change = schema::create;
        }
        connection.rollback();
        start(connection, WRITING);
        change.accept(sql);
        connection.commit();
        return begin(connection, sql, access);
    }

    private static void start(Connection connection, String kind) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(kind + SETTINGS);
        }
    }
}
