package io.fixdetect.store.postgres;

import io.fixdetect.model.StoreException;
import io.fixdetect.store.Store;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;

/** Says what a failure of the server or its driver means, by its SQLSTATE. */
final class PostgresErrors {
    /** How far a transaction had come. */
    enum Stage {
        /** Connecting only to see whether that works. */
        TESTING,
        CONNECTING,
        WORKING,
        COMMITTING
    }

    static final String FOREIGN_TABLES =
            "has tables of another program; give fixdetect a database of its own, or a schema with currentSchema=NAME";
    static final String NO_SCHEMA =
            "has no schema that this role may use; create one, and name it with currentSchema=NAME";

    private PostgresErrors() {}

    /** A lock was not free, or no connection. */
    static boolean isBusy(SQLException e) {
        return "55P03".equals(e.getSQLState()) || "53300".equals(e.getSQLState());
    }

    static boolean lacksTable(SQLException e) {
        return "42P01".equals(e.getSQLState());
    }

    static StoreException explain(String store, SQLException failure, Stage stage, Store.Access access) {
        SQLException e = failure instanceof BatchUpdateException && failure.getNextException() != null
                ? failure.getNextException()
                : failure;
        String state = Objects.toString(e.getSQLState(), "");
        String detail = Objects.toString(e.getMessage(), "").lines().findFirst().orElse("");
        boolean denied = stage.compareTo(Stage.WORKING) >= 0 && (state.equals("42501") || state.equals("25006"));
        // The driver repeats an address that it cannot parse.
        if (detail.contains("jdbc:")) {
            return new StoreException(
                    store,
                    "the driver cannot read this address; check its port, and write each % in it as %25",
                    null,
                    false);
        }
        return new StoreException(
                store, meaning(state, stage, denied) + " (" + detail + ")", e, denied && access != Store.Access.READ);
    }

    private static String meaning(String state, Stage stage, boolean denied) {
        if (denied) {
            return "this role lacks a right that the command needs; nothing was changed";
        }
        if (stage.compareTo(Stage.WORKING) < 0) {
            return switch (state) {
                case "28000", "28P01", "08004", "42501" ->
                    "the server refuses the login; check the user and the password";
                case "3D000" -> "the server has no such database; create it first";
                default ->
                    "the server cannot be reached; "
                            + (stage == Stage.TESTING
                                    ? "check its host and port"
                                    : "nothing was changed, so run the command again later");
            };
        }
        if (state.startsWith("08") || state.startsWith("57P") || state.equals("25P03")) {
            return "the connection to the server was lost; "
                    + (stage == Stage.COMMITTING
                            ? "the change was stored wholly or not at all, and recording a build again counts it once"
                            : "nothing was changed, so run the command again");
        }
        return switch (state) {
            case "55P03" -> "another process has held this job for too long; nothing was changed";
            case "53100" -> "the server's disk is full; nothing was changed";
            case "42P07" -> FOREIGN_TABLES;
            case "3F000" -> NO_SCHEMA;
            default -> "cannot be used; nothing was changed";
        };
    }
}
