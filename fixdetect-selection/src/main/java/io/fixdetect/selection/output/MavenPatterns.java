package io.fixdetect.selection.output;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The includes and excludes files of Surefire and Failsafe. */
final class MavenPatterns {
    /** Surefire compares each class with each line, so more classes than this get one {@link ClassRegex}. */
    private static final int MOST_LINES = 100;

    /** Without any pattern, Surefire falls back on its defaults. */
    private static final String NOTHING = "fixdetect/NoTestIsSelected.java";

    /** Surefire's default, which any other exclusion replaces. */
    private static final String NESTED_CLASSES = "**/*$*";

    private MavenPatterns() {}

    /** A file that leaves the build as it is. */
    static String none() {
        return file(Stream.of());
    }

    static String includes(TestClasses classes, Predicate<String> wanted) {
        List<String> names = classes.selected().stream().filter(wanted).toList();
        return file(names.isEmpty() ? Stream.of(NOTHING) : patterns(names, classes.leftOut()));
    }

    static String excludes(TestClasses classes) {
        List<String> names = List.copyOf(classes.leftOut());
        return names.isEmpty()
                ? none()
                : file(Stream.concat(Stream.of(NESTED_CLASSES), patterns(names, classes.selected())));
    }

    private static Stream<String> patterns(List<String> names, Set<String> others) {
        return names.size() <= MOST_LINES && names.stream().allMatch(name -> isSafeAsPath(name, others))
                ? names.stream().map(name -> name.replace('.', '/') + ".java")
                : Stream.of("%regex[" + ClassRegex.of(names) + "]");
    }

    /** Surefire reads the file in the system's encoding, and takes {@code shop/CartTest} for {@code old/shop/CartTest} too. */
    private static boolean isSafeAsPath(String name, Set<String> others) {
        String ending = '.' + name;
        return name.contains(".")
                && Escapes.of(name).equals(name)
                && others.stream().noneMatch(other -> other.endsWith(ending));
    }

    private static String file(Stream<String> patterns) {
        return patterns.map(pattern -> pattern + "\n").collect(Collectors.joining("", "# " + Listing.TITLE + "\n", ""));
    }
}
