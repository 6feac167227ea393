package io.fixdetect.model;

/**
 * One execution of a test.
 *
 * @param failure {@link Failure#UNKNOWN} unless the outcome is a failure
 */
public record Attempt(Outcome outcome, Failure failure) {
    public static final Attempt PASSED = new Attempt(Outcome.PASS, Failure.UNKNOWN);
    public static final Attempt SKIPPED = new Attempt(Outcome.SKIP, Failure.UNKNOWN);

    public Attempt {
        if (!outcome.isFailure() && !failure.equals(Failure.UNKNOWN)) {
            throw new IllegalArgumentException("an attempt with outcome " + outcome + " cannot have a failure");
        }
    }

    public static Attempt failed(Failure failure) {
        return new Attempt(Outcome.FAIL, failure);
    }
}
