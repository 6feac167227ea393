package io.fixdetect.store.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JDBC without the ceremony. Statements are prepared once, and closed with the connection. */
final class Sql {
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    /** Returns how many rows changed. */
    int update(String statement, @Nullable Object... arguments) throws SQLException {
        return bind(statement, arguments).executeUpdate();
    }

    /** Returns the new row's id. */
    long insert(String statement, @Nullable Object... arguments) throws SQLException {
        update(statement, arguments);
        return number("SELECT last_insert_rowid()");
    }

    void each(String query, Visitor visitor, @Nullable Object... arguments) throws SQLException {
        try (ResultSet rows = bind(query, arguments).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        }
    }

    <T> List<T> list(String query, Row<T> row, @Nullable Object... arguments) throws SQLException {
        List<T> values = new ArrayList<>();
        each(query, current -> values.add(row.read(current)), arguments);
        return values;
    }

    <T> Optional<T> first(String query, Row<T> row, @Nullable Object... arguments) throws SQLException {
        try (ResultSet rows = bind(query, arguments).executeQuery()) {
            return rows.next() ? Optional.of(row.read(rows)) : Optional.empty();
        }
    }

    long number(String query, @Nullable Object... arguments) throws SQLException {
        return first(query, row -> row.getLong(1), arguments).orElseThrow();
    }

    private PreparedStatement bind(String text, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = prepared.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }
}
