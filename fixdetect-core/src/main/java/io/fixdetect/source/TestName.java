package io.fixdetect.source;

import java.util.List;

/**
 * A test's name, with the endings that the path of its file may have.
 */
public final class TestName {
    /** A path without its extension, and its last part. */
    record Ending(String stem, String path) {
        static Ending of(String path) {
            return new Ending(path.substring(path.lastIndexOf('/') + 1), path);
        }
    }

    private final String name;
    private final String topLevelClass;
    private final List<Ending> endings;

    public TestName(String name) {
        this.name = name;
        this.topLevelClass = topLevelClass(name);
        String path = topLevelClass.replace('.', '/');
        int last = path.lastIndexOf('/');
        // Python has its classes inside modules, so the file is one level up.
        endings = last < 0 ? List.of(Ending.of(path)) : List.of(Ending.of(path), Ending.of(path.substring(0, last)));
    }

    /** Without the method and any nested classes. */
    public static String topLevelClass(String test) {
        int end = 0;
        while (end < test.length() && (end == 0 || (test.charAt(end) != '#' && test.charAt(end) != '$'))) {
            end++;
        }
        return test.substring(0, end);
    }

    /** The file in a name such as {@code tests/test_cart.py::test_total}. */
    static String beforeSelector(String name) {
        int selector = name.indexOf("::");
        return selector < 0 ? name : name.substring(0, selector);
    }

    public String name() {
        return name;
    }

    public String topLevelClass() {
        return topLevelClass;
    }

    List<Ending> endings() {
        return endings;
    }
}
