package io.fixdetect.polluters.rank;

/** What the agent can tell of one change by itself, without knowing what other tests do. */
public enum ChangeKind {
    /** State under a static field of the project, which the test asked to change. */
    PROJECT,
    /** The same under a static field of the test code. */
    TEST_CODE,
    /** A setting of the JVM, or one of a library that the test asked to change. */
    SETTING,
    FILE,
    /** The user has asked for it with {@code include}, so it is never folded. */
    INCLUDED,
    /** The project's state, changed only inside queries and constructors, as caches, pools, ids and lazy values are. */
    SIDE_EFFECT,
    /** A side effect on a count that is kept under a name. */
    COUNTER,
    /** The inside of an object that has threads or sockets. */
    SERVER,
    /** The inside of a library. */
    LIBRARY;

    /** Whether a change of this kind can be a finding by itself. */
    public boolean mayHarm() {
        return this == PROJECT || this == TEST_CODE || this == SETTING || this == FILE || this == INCLUDED;
    }

    /** A report that names no kind, or one that a later agent has added, must not be folded away. */
    public static ChangeKind named(String name) {
        for (ChangeKind kind : values()) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        return PROJECT;
    }
}
