package io.fixdetect.history;

import io.fixdetect.symptom.text.NameWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The path of a changed file, taken apart to be compared with many issues.
 *
 * @param stem the file's name up to its first dot
 * @param folder the name of the folder that it is in
 */
public record ChangedPath(String path, String stem, String folder, Set<String> words, boolean isDocument) {
    private static final Set<String> DOCUMENTS = Set.of("md", "adoc", "rst", "png", "jpg", "gif", "svg", "pdf");

    /** No trace names a longer one, and all the endings together grow with the square of the length. */
    private static final int LONGEST_ENDING = 1000;

    public static ChangedPath of(String given) {
        String path = given.replace('\\', '/');
        int slash = path.lastIndexOf('/');
        int dot = path.indexOf('.', slash + 2);
        String stem = path.substring(slash + 1, dot < 0 ? path.length() : dot);
        return new ChangedPath(
                path,
                stem,
                path.substring(path.lastIndexOf('/', slash - 1) + 1, Math.max(0, slash)),
                NameWords.of(stem),
                dot > 0
                        && DOCUMENTS.contains(
                                path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }

    /** Every way in which the path ends, with dots for slashes, with and without its extension. */
    public List<String> endings() {
        int dot = path.lastIndexOf('.');
        int bare = dot > path.lastIndexOf('/') + 1 ? dot : path.length();
        List<String> endings = new ArrayList<>();
        int start = Math.max(0, bare - LONGEST_ENDING);
        do {
            endings.add(path.substring(start).replace('/', '.'));
            endings.add(path.substring(start, bare).replace('/', '.'));
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
        return endings;
    }
}
