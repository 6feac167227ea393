package io.fixdetect.model;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * The name of a test, written {@code pkg.Class#name}. Stage, shard and variant names are never part of it. Where a
 * history knows only classes, or only names, that one part is the whole id.
 */
public record TestId(String value) implements Comparable<TestId> {
    /** Ends the name of the entry for the set-up of a block of tests, whose names start as its own does. */
    @Internal
    public static final String FAILED_SET_UP = "[setup failed]";

    /** What runners call the entry for a set-up, tear-down or compilation that failed. */
    private static final Set<String> SET_UP_NAMES = Set.of(
            "initializationError",
            "executionError",
            "classMethod",
            "[build failed]",
            "TestMain",
            "setUp",
            "setup",
            "tearDown",
            "teardown",
            "setUpClass",
            "tearDownClass",
            "setUpModule",
            "tearDownModule",
            "beforeClass",
            "afterClass",
            "beforeMethod",
            "afterMethod",
            "springTestContextPrepareTestInstance");

    private static final Pattern MOCHA_HOOK = Pattern.compile("\"(?:before|after) (?:all|each)\" hook");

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

    /** Whether this id stands for its whole class, or for a block of it. Runners write such an entry only when it fails. */
    public boolean isWholeClass() {
        String name = name();
        return name.isEmpty() || name.equals(className()) || isNamedAsSetUp();
    }

    /**
     * Whether its name is that of a set-up or tear-down, and of no test.
     *
     * @hidden
     */
    @Internal
    public boolean isNamedAsSetUp() {
        String name = name();
        return SET_UP_NAMES.contains(name)
                || name.endsWith(FAILED_SET_UP)
                || (name.startsWith("\"") && MOCHA_HOOK.matcher(name).lookingAt());
    }

    /** Whether this id stands for a class, module or package that the other test is in, at any depth.
     *
     * @hidden
     */
    @Internal
    public boolean guards(TestId other) {
        String scope = className();
        if (!other.value.startsWith(scope) || !isWholeClass()) {
            return false;
        }
        String name = name();
        if (other.className().equals(scope)) {
            return !name.endsWith(FAILED_SET_UP)
                    || other.name().startsWith(name.substring(0, name.length() - FAILED_SET_UP.length()));
        }
        // A history of classes has no set-up entries: there, a nested class is a test of its own.
        return !other.name().isEmpty()
                && !other.name().equals(other.className())
                && ".$".indexOf(other.value.charAt(scope.length())) >= 0;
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
