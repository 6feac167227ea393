package io.fixdetect;

import io.fixdetect.model.JobName;
import io.fixdetect.model.StoreException;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Store;
import io.fixdetect.store.postgres.PostgresStore;
import io.fixdetect.store.sqlite.SqliteStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;

/** Opens a store of each kind, whose driver is an optional dependency. */
final class Stores {
    private Stores() {}

    static Store sqlite(Path file) {
        requireDriver("org.sqlite.SQLiteDataSource", "org.xerial:sqlite-jdbc", file.toString());
        return new SqliteStore(file);
    }

    static Store postgres(String address, Map<String, String> properties) {
        requireDriver("org.postgresql.Driver", "org.postgresql:postgresql", "PostgreSQL");
        return new PostgresStore(address, properties);
    }

    private static void requireDriver(String type, String artifact, String store) {
        try {
            Class.forName(type, false, Stores.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new StoreException(
                    store,
                    "a store needs " + artifact + " on the class path, or among the modules that are added",
                    e,
                    false);
        }
    }

    /** A store whose transactions each hold a lock. */
    static Store guarded(Store store, Lock lock) {
        return new Store() {
            @Override
            public <T, X extends Exception> T transaction(Access access, Work<JobTable, T, X> work) throws X {
                return holding(lock, unused -> store.transaction(access, work));
            }

            @Override
            public List<JobName> jobs() {
                return holding(lock, unused -> store.jobs());
            }

            @Override
            public String name() {
                return store.name();
            }
        };
    }

    private static <T, X extends Exception> T holding(Lock lock, Store.Work<Lock, T, X> work) throws X {
        lock.lock();
        try {
            return work.run(lock);
        } finally {
            lock.unlock();
        }
    }
}
