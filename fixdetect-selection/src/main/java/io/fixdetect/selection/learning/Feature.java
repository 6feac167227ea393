package io.fixdetect.selection.learning;

/**
 * What the trees see of a change, a test and the pair. Most may only raise the risk: with a few dozen faulty changes to
 * learn from, that does more against overfitting than any other setting. Saved trees refer to them by position.
 */
public enum Feature {
    FILES(false),
    EXTENSIONS(false),
    EXTENSION_RISK(true),
    CHURN(false),

    /** One over the builds since the test last failed. */
    RECENCY(true),
    FAILED_LAST(true),
    FAILURE_RATE_SHORT(true),
    FAILURE_RATE_MEDIUM(true),
    FAILURE_RATE_LONG(true),
    REGRESSION_RATE(true),
    REGRESSION_RATE_RECENT(true),
    SECONDS(true),
    TESTS(true),
    YOUTH(true),
    RECENT_EDITS(true),

    /** These four are the regression rates of the tests that are like it. */
    RATE_BY_NAME(true),
    RATE_BY_WORDS(true),
    RATE_BY_FOLDER(true),
    RATE_BY_MODULE(true),

    /** One over one more than the dependency distance; 0 if that is not known. */
    CLOSENESS(true),
    OWN_FILE_CHANGED(true),
    SHARED_MODULES(true),
    SHARED_PACKAGES(true),
    SHARED_NAME(true),
    SHARED_WORDS(true),

    /** These five are how often the tests of its file, and those like it, failed with like changes. */
    CO_FAILURES(true),
    CO_FAILURES_BY_NAME(true),
    CO_FAILURES_BY_WORDS(true),
    CO_FAILURES_BY_FOLDER(true),
    CO_FAILURES_BY_MODULE(true);

    static final int COUNT = values().length;

    private final boolean onlyRaises;

    Feature(boolean onlyRaises) {
        this.onlyRaises = onlyRaises;
    }

    boolean onlyRaises() {
        return onlyRaises;
    }
}
