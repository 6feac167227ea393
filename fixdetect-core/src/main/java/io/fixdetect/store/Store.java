package io.fixdetect.store;

/** Where the histories of jobs are kept. {@code StoreContract} among the tests says what every store must do. */
public interface Store {

    /** What a transaction may do. */
    enum Access {
        READ,
        WRITE,
        /** Writes, and first creates the store if there is none. */
        CREATE
    }

    /** What a transaction does. It is committed if this returns, and else leaves no trace. */
    interface Work<T, X extends Exception> {
        T run(Tables tables) throws X;
    }

    /** The job of a store that holds only one. */
    String DEFAULT_JOB = "";

    /**
     * Runs work on one job's tables. Transactions that write to one job run one after the other.
     *
     * @throws StoreException if the store cannot be used
     */
    <T, X extends Exception> T transaction(String job, Access access, Work<T, X> work) throws X;

    boolean exists();
}
