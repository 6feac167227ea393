package io.fixdetect.cli.rerun;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Where a command writes its reports: a file, a folder, or a pattern for either. */
public final class ReportGlob {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

    /** These hold the sample reports of tools and tests, never results. */
    private static final Set<String> SKIPPED_FOLDERS = Set.of(".git", "node_modules", "test-classes");

    private final String text;
    private final Path base;
    private final PathMatcher matcher;

    private ReportGlob(String text, Path base, PathMatcher matcher) {
        this.text = text;
        this.base = base;
        this.matcher = matcher;
    }

    /**
     * Reads a pattern. One that leads into the folder where the command runs is made relative, to hold in its copies too.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    public static ReportGlob parse(String text, Path folder) {
        Matcher wildcard = WILDCARD.matcher(text);
        int end = wildcard.find() ? text.lastIndexOf('/', wildcard.start()) + 1 : text.length();
        Path base = Path.of(text.substring(0, end)).normalize();
        String rest = text.substring(end).replaceFirst("/$", "");
        // As in Ant and Git, and unlike Java, ** may stand for no folder at all.
        String glob = rest.isEmpty() ? "**" : rest.replace("**/", "{**/,}") + "{,/**}";
        try {
            return new ReportGlob(
                    text,
                    base.startsWith(folder) ? folder.relativize(base) : base,
                    FileSystems.getDefault().getPathMatcher("glob:" + glob));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("'" + text + "' is no pattern of files: " + e.getDescription(), e);
        }
    }

    /** The XML files that it matches, or the one file that it names. */
    List<Path> find(Path folder) throws IOException {
        Path start = folder.resolve(base);
        if (!Files.isDirectory(start)) {
            return Files.isRegularFile(start) ? List.of(start) : List.of();
        }
        Path root = start.toRealPath();
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                boolean skipped = !directory.equals(root)
                        && SKIPPED_FOLDERS.contains(directory.getFileName().toString());
                return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.toString().toLowerCase(Locale.ROOT).endsWith(".xml")
                        && matcher.matches(root.relativize(file))
                        && Files.isRegularFile(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            /** A folder that cannot be read hides tests, which then count as not run. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException problem) {
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    @Override
    public String toString() {
        return text;
    }
}
