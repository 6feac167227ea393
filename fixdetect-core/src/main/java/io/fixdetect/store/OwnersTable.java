package io.fixdetect.store;

import io.fixdetect.owners.CodeOwners;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job's code owners, with the build that brought them. They are no part of the state: issues get them when they are read. */
public final class OwnersTable {
    /** The build is empty for owners that were given without one. */
    public record Entry(String build, CodeOwners owners) {}

    private final Sql sql;
    private final int job;
    private final BuildTable builds;
    private @Nullable CodeOwners read;

    OwnersTable(Sql sql, int job, BuildTable builds) {
        this.sql = sql;
        this.job = job;
        this.builds = builds;
    }

    public CodeOwners get() {
        if (read == null) {
            read = entry().map(Entry::owners).orElse(CodeOwners.NONE);
        }
        return read;
    }

    public Optional<Entry> entry() {
        return sql.first(
                "SELECT * FROM owners WHERE job = ?",
                row -> {
                    try {
                        return new Entry(row.getString("build"), CodeOwners.fromBytes(row.getBytes("data")));
                    } catch (IllegalArgumentException damaged) {
                        throw new SQLException(
                                damaged.getMessage() + "; the next build with --repo replaces them", damaged);
                    }
                },
                job);
    }

    /** Those of a build do not replace those of a later one. Without a build they replace any, and any replace them. */
    public void put(CodeOwners owners, String build) {
        if (!build.isEmpty()
                && sql.first("SELECT build FROM owners WHERE job = ?", row -> row.getString(1), job)
                        .filter(stored -> builds.placeOf(stored).isAfter(builds.placeOf(build)))
                        .isPresent()) {
            return;
        }
        byte[] data = owners.toBytes();
        // Most builds bring the same again, which a server then need not write.
        if (sql.update("UPDATE owners SET build = ? WHERE job = ? AND data = ?", build, job, data) == 0) {
            sql.update(
                    "INSERT INTO owners VALUES (?, ?, ?) ON CONFLICT (job) DO UPDATE SET build = excluded.build, data = excluded.data",
                    job,
                    build,
                    data);
        }
        read = owners;
    }
}
