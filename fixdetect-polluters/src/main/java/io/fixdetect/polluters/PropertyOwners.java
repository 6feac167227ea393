package io.fixdetect.polluters;

import io.fixdetect.polluters.code.ClassBytes;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.List;

/** Tells the system properties that the project sets from those that a library sets for itself as it starts. */
final class PropertyOwners {
    private static final String START = AccessLog.ALL_PROPERTIES + "[";

    private PropertyOwners() {}

    /** A test class that names a property is taken to have set it, since it may do that through a helper or a script. */
    static List<StateDiff> mark(List<StateDiff> changes, RootAccesses accesses, List<Class<?>> testClasses) {
        List<StateDiff> marked = new ArrayList<>();
        for (StateDiff change : changes) {
            boolean byALibrary = change.kind() == ChangeKind.SETTING
                    && change.root().startsWith(START)
                    && change.before().equals("absent")
                    && !accesses.mayHaveSet(change.root())
                    && !isNamedIn(
                            testClasses,
                            change.root()
                                    .substring(START.length(), change.root().length() - 1));
            marked.add(byALibrary ? change.as(ChangeKind.LIBRARY) : change);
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
