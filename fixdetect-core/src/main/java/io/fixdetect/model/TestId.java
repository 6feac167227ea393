package io.fixdetect.model;

import java.util.Set;

/**
 * The name of a test, written {@code pkg.Class#name}. Stage, shard and variant names are never part of it. Where a
 * history knows only classes, or only names, that one part is the whole id.
 */
public record TestId(String value) implements Comparable<TestId> {
    /** What runners call the entry that stands for a class whose set-up, tear-down or compilation failed. */
    private static final Set<String> FIXTURE_NAMES =
            Set.of("initializationError", "executionError", "classMethod", "[build failed]", "[setup failed]");

    public TestId {
        if (value.isBlank()) {
            throw new IllegalArgumentException("a test id must not be blank");
        }
    }

    /** Joins a class and a name, either of which may be empty. */
    public static TestId of(String className, String name) {
        if (className.isEmpty() || name.isEmpty()) {
            return new TestId(className.isEmpty() ? name : className);
        }
        return new TestId(className + '#' + name);
    }

    /** The part before the first {@code #}, or the whole id if it has none. */
    public String className() {
        int hash = value.indexOf('#');
        return hash < 0 ? value : value.substring(0, hash);
    }

    /** The part after the first {@code #}, or the empty string. */
    public String name() {
        int hash = value.indexOf('#');
        return hash < 0 ? "" : value.substring(hash + 1);
    }

    /** Whether this id stands for its whole class. Runners write such an entry only when it fails. */
    public boolean isWholeClass() {
        String name = name();
        return name.isEmpty() || name.equals(className()) || FIXTURE_NAMES.contains(name);
    }

    @Override
    public int compareTo(TestId other) {
        return value.compareTo(other.value);
    }

    @Override
    public String toString() {
        return value;
    }
}
