package io.fixdetect.selection;

import java.util.function.Supplier;

/** What was decided of one test or class, and why. */
public final class Choice {
    private final String test;
    private final String path;
    private final boolean selected;
    private final Standing standing;
    private final Supplier<String> reason;

    Choice(String test, String path, boolean selected, Standing standing, Supplier<String> reason) {
        this.test = test;
        this.path = path;
        this.selected = selected;
        this.standing = standing;
        this.reason = reason;
    }

    /** Its name; or the path of its file, for a new test whose name that does not tell. */
    public String test() {
        return test;
    }

    /** Of its file; empty if that is not known. */
    public String path() {
        return path;
    }

    public boolean selected() {
        return selected;
    }

    public Standing standing() {
        return standing;
    }

    /** A phrase for people. */
    public String reason() {
        return reason.get();
    }
}
