package io.fixdetect.store.jdbc;

import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.TestId;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** The names behind the numbers in bitmaps and checkpoints. A test keeps its number for good. */
final class TestTable {
    private final Sql sql;
    private @Nullable TestCatalog catalog;
    private int saved;

    TestTable(Sql sql) {
        this.sql = sql;
    }

    TestCatalog catalog() throws SQLException {
        if (catalog == null) {
            TestCatalog loaded = new TestCatalog();
            sql.each("SELECT number, name FROM tests ORDER BY number", row -> {
                if (loaded.append(new TestId(row.getString(2))) != row.getInt(1)) {
                    throw new SQLException("tests are missing", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
                }
            });
            saved = loaded.size();
            catalog = loaded;
        }
        return catalog;
    }

    void saveNewTests() throws SQLException {
        TestCatalog known = catalog();
        for (; saved < known.size(); saved++) {
            sql.update(
                    "INSERT INTO tests VALUES (?, ?)", saved, known.test(saved).value());
        }
    }
}
