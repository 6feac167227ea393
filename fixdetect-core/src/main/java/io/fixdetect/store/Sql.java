package io.fixdetect.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.dbutils.QueryRunner;
import org.apache.commons.dbutils.ResultSetHandler;
import org.apache.commons.dbutils.handlers.AbstractListHandler;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection. A failure is an {@link UncheckedSqlException}, which the store explains. */
public final class Sql {

    /** Reads the current row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Call<T> {
        T run() throws SQLException;
    }

    private static final QueryRunner RUNNER = new QueryRunner(true) {
        /** The usual message would hold the arguments, which are users' text. */
        @Override
        protected void rethrow(SQLException cause, String statement, Object... arguments) throws SQLException {
            throw cause;
        }
    };

    private final Connection connection;

    public Sql(Connection connection) {
        this.connection = connection;
    }

    /** Runs statements that are separated by semicolons, and have none within. */
    public void script(String statements) {
        Pattern.compile(";\\s*").splitAsStream(statements).forEach(this::update);
    }

    /** Returns how many rows changed. */
    public int update(String statement, @Nullable Object... arguments) {
        return unchecked(() -> RUNNER.update(connection, statement, arguments));
    }

    /** Runs one statement for each array of arguments. */
    void batch(String statement, List<@Nullable Object[]> rows) {
        if (!rows.isEmpty()) {
            unchecked(() -> RUNNER.batch(connection, statement, rows.toArray(Object[][]::new)));
        }
    }

    public <T> List<T> list(String query, Row<T> row, @Nullable Object... arguments) {
        ResultSetHandler<List<T>> rows = new AbstractListHandler<>() {
            @Override
            protected T handleRow(ResultSet current) throws SQLException {
                return row.read(current);
            }
        };
        return unchecked(() -> RUNNER.query(connection, query, rows, arguments));
    }

    public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... arguments) {
        return unchecked(() -> RUNNER.query(
                connection, query, rows -> rows.next() ? Optional.of(row.read(rows)) : Optional.<T>empty(), arguments));
    }

    public long number(String query, @Nullable Object... arguments) {
        return first(query, row -> row.getLong(1), arguments).orElseThrow();
    }

    private static <T> T unchecked(Call<T> call) {
        try {
            return call.run();
        } catch (SQLException e) {
            throw new UncheckedSqlException(e);
        }
    }
}
