package io.fixdetect.polluters.rank;

/** Why a finding has its rank. The strongest evidence of harm comes first. */
public enum Evidence {
    READER_FAILED(""),
    READ(""),
    SETTING(""),
    FILE(""),
    NOT_READ(""),
    FIXTURE("Fixtures that no other test relies on"),
    CHANGED_BY_MOST("Changed by nearly every test that uses it"),
    SERVER("Inside a running server or thread pool"),
    SIDE_EFFECT("Not asked for by a test, as with caches, ids and lazy values"),
    LIBRARY("Inside a library");

    private final String foldedAs;

    Evidence(String foldedAs) {
        this.foldedAs = foldedAs;
    }

    /** Whether such findings are only counted, unless the user asks for all. */
    public boolean isFolded() {
        return !foldedAs.isEmpty();
    }

    /** Whether it is folded for what the other tests did, so that a run without them might show it. */
    public boolean dependsOnOtherTests() {
        return this == FIXTURE || this == CHANGED_BY_MOST;
    }

    /** The heading under which they are counted. */
    public String foldedAs() {
        return foldedAs;
    }
}
