package io.fixdetect.selection.output;

import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Selection;
import io.fixdetect.source.TestName;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The classes of a selection, by names that a JVM build tool can be given as they are. */
record JvmClasses(SortedSet<String> selected, SortedSet<String> leftOut) {
    private static final Pattern CLASS_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.]*+");

    /** A class runs whole if any of its tests is selected. */
    static JvmClasses of(Selection selection) {
        JvmClasses classes = new JvmClasses(new TreeSet<>(), new TreeSet<>());
        for (Choice choice : selection.choices()) {
            String name = TestName.topLevelClass(choice.test());
            if (isClassName(name)) {
                (choice.selected() ? classes.selected : classes.leftOut).add(name);
            }
        }
        classes.leftOut.removeAll(classes.selected);
        return classes;
    }

    static boolean isClassName(String name) {
        return CLASS_NAME.matcher(name).matches();
    }
}
