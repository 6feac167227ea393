package io.fixdetect.cli.common;

import java.io.Serial;

/** A user's mistake that shows only while a command runs. The message is all that is printed. */
public final class UsageException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }

    private UsageException(IllegalArgumentException cause) {
        super(cause.getMessage(), cause);
    }

    public interface Call<T, X extends Exception> {
        T get() throws X;
    }

    /** Runs a call to the library whose arguments are the user's, so that a refusal is the user's mistake. */
    public static <T, X extends Exception> T check(Call<T, X> call) throws X {
        try {
            return call.get();
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(refusal);
        }
    }
}
