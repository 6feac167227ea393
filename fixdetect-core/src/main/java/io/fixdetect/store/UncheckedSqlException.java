package io.fixdetect.store;

import java.io.Serial;
import java.sql.SQLException;

/** Carries a failure of the store out through code that knows nothing of it. */
public final class UncheckedSqlException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final SQLException problem;

    UncheckedSqlException(SQLException problem) {
        super(problem);
        this.problem = problem;
    }

    public SQLException problem() {
        return problem;
    }
}
