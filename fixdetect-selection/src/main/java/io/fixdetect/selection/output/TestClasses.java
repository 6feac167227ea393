package io.fixdetect.selection.output;

import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Selection;
import io.fixdetect.source.TestName;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The top-level classes of a selection. Python's modules count as classes, as they do in its reports. */
record TestClasses(SortedSet<String> selected, SortedSet<String> leftOut) {
    /** Kotlin allows spaces and quotation marks in a class's name. What no file can be named is no class. */
    private static final Pattern POSSIBLE_NAME = Pattern.compile("[^/\\\\:;\\[\\p{Cc}\\p{Zl}\\p{Zp}]{1,1000}+");

    private static final Pattern JAVA_NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{M}\\p{N}_.]*+");

    /** A class runs whole if any of its tests is selected. */
    static TestClasses of(Selection selection) {
        TestClasses classes = new TestClasses(new TreeSet<>(), new TreeSet<>());
        for (Choice choice : selection.choices()) {
            String name = TestName.topLevelClass(choice.test());
            if (POSSIBLE_NAME.matcher(name).matches()) {
                (choice.selected() ? classes.selected : classes.leftOut).add(name);
            }
        }
        classes.leftOut.removeAll(classes.selected);
        return classes;
    }

    /** Any other name is more likely a path or a title than a class. */
    static boolean isJavaName(String name) {
        return JAVA_NAME.matcher(name).matches();
    }
}
