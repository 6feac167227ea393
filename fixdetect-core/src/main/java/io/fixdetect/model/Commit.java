package io.fixdetect.model;

import java.util.List;

/**
 * One change to the code. A text that is not known is empty.
 *
 * @param subject the first line of its message
 * @param body the other lines
 * @param weakenings those of tests, where its patch has been read
 */
public record Commit(
        String id, String subject, String author, List<File> files, String body, List<Weakening> weakenings) {
    private static final int SHORTEST_ID = 7;

    /**
     * A changed file.
     *
     * @param path from the root of the repository, with forward slashes
     * @param methods the plain names of the changed methods or functions, as far as they are known
     */
    public record File(String path, List<String> methods) {
        public File {
            methods = List.copyOf(methods);
        }
    }

    public Commit {
        files = List.copyOf(files);
        weakenings = List.copyOf(weakenings);
    }

    public Commit(String id, String subject, String author, List<File> files) {
        this(id, subject, author, files, "", List.of());
    }

    /** Whether two ids name the same commit, one of them perhaps shortened as Git does. */
    public static boolean isSame(String id, String other) {
        int length = Math.min(id.length(), other.length());
        return length > 0
                && (id.equals(other) || (length >= SHORTEST_ID && id.regionMatches(true, 0, other, 0, length)));
    }

    /** Each path that any of the commits changed, once. */
    public static List<String> pathsOf(List<Commit> commits) {
        return commits.stream()
                .flatMap(commit -> commit.files.stream())
                .map(File::path)
                .distinct()
                .toList();
    }

    /** Takes the whole message, of which the first line is the subject. */
    public static Commit withMessage(String id, String message, String author, List<File> files) {
        String[] parts = message.strip().split("\\R", 2);
        return new Commit(id, parts[0].strip(), author, files, parts.length > 1 ? parts[1].strip() : "", List.of());
    }

    public Commit withWeakenings(List<Weakening> found) {
        return new Commit(id, subject, author, files, body, found);
    }

    /** A commit of which only the changed paths are known. */
    public static Commit of(String id, List<String> paths) {
        return new Commit(
                id,
                "",
                "",
                paths.stream().map(path -> new File(path, List.of())).toList());
    }
}
