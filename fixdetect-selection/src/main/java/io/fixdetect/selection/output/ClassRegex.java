package io.fixdetect.selection.output;

import java.util.List;
import java.util.StringJoiner;

/**
 * One regular expression for many classes. Names that start alike share that start, as in a trie, so a match costs about
 * the length of one name, however many there are.
 */
final class ClassRegex {
    /** Surefire matches the path of a class's file, on any system. From 3.6.0 on it also matches the class's name. */
    private static final String SEPARATOR = "[./\\\\]";

    private static final String EXTENSION = "(?:\\.class)?";

    private ClassRegex() {}

    /** Takes at least one name, sorted and without repeats. */
    static String of(List<String> names) {
        return endsOf(names, 0) + EXTENSION;
    }

    /** The names are alike up to the offset. */
    private static String endsOf(List<String> names, int offset) {
        String first = names.get(0);
        String last = names.get(names.size() - 1);
        int fork = offset;
        while (fork < first.length() && first.codePointAt(fork) == last.codePointAt(fork)) {
            fork = first.offsetByCodePoints(fork, 1);
        }
        String shared = Escapes.of(first.substring(offset, fork)).replace(".", SEPARATOR);
        if (names.size() == 1) {
            return shared;
        }
        StringJoiner branches = new StringJoiner("|", shared + "(?:", first.length() == fork ? ")?" : ")");
        int start = first.length() == fork ? 1 : 0;
        for (int end = start + 1; end <= names.size(); end++) {
            if (end == names.size()
                    || names.get(end).codePointAt(fork) != names.get(start).codePointAt(fork)) {
                branches.add(endsOf(names.subList(start, end), fork));
                start = end;
            }
        }
        return branches.toString();
    }
}
