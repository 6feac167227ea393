package io.fixdetect.polluters;

import io.fixdetect.polluters.code.ClassBytes;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.List;

/** Tells the system properties that a test sets from those that a library sets for itself, and from the defaults that the project's code sets where it finds none. */
final class PropertyOwners {
    private static final String START = AccessLog.ALL_PROPERTIES + "[";

    private PropertyOwners() {}

    /** A test class that names a property is taken to have set it, since it may do that through a helper or a script. */
    static List<StateDiff> mark(List<StateDiff> changes, RootAccesses accesses, List<Class<?>> testClasses) {
        List<StateDiff> marked = new ArrayList<>();
        for (StateDiff change : changes) {
            boolean isUnnamed = change.kind() == ChangeKind.SETTING
                    && change.root().startsWith(START)
                    && change.before().equals("absent")
                    && !isNamedIn(
                            testClasses,
                            change.root()
                                    .substring(START.length(), change.root().length() - 1));
            if (isUnnamed && !accesses.mayHaveSet(change.root())) {
                marked.add(change.as(ChangeKind.LIBRARY));
            } else if (isUnnamed && accesses.readAndThenSet().contains(change.root())) {
                marked.add(change.as(ChangeKind.CACHE));
            } else {
                marked.add(change);
            }
        }
        return marked;
    }

    private static boolean isNamedIn(List<Class<?>> testClasses, String key) {
        for (Class<?> type : testClasses) {
            if (ClassBytes.mentions(type, key)) {
                return true;
            }
        }
        return testClasses.isEmpty();
    }
}
