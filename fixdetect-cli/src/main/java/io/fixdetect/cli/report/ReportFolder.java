package io.fixdetect.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.fixdetect.model.TestId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The report's files in a folder that may hold others. Each of ours starts with a comment that gives its own name, and
 * no other file is ever replaced or deleted: not even a copy of one of ours that someone has saved beside it.
 */
final class ReportFolder {
    private static final String ISSUES = "issues";
    private static final String TESTS = "tests";
    private static final Pattern UNSAFE_IN_NAME = Pattern.compile("[^a-z0-9-]");

    private final Path folder;

    ReportFolder(Path folder) {
        this.folder = folder;
    }

    /** Relative to the folder, and as good in a link as on a disk. */
    static String pageOf(String issueId) {
        String name = UNSAFE_IN_NAME
                .matcher(issueId)
                .replaceAll(
                        unsafe -> "_" + HexFormat.of().formatHex(unsafe.group().getBytes(UTF_8)));
        return ISSUES + "/" + name + ".html";
    }

    /** A test's name may be too long for a file's, or differ from another only by case. */
    static String pageOf(TestId test) {
        return TESTS + "/" + UUID.nameUUIDFromBytes(test.value().getBytes(UTF_8)) + ".html";
    }

    /** Takes the contents by name, each made only when it is written. */
    void replaceWith(Map<String, Supplier<String>> files) throws IOException {
        write(files, true);
    }

    /** Leaves the pages of issues and tests as they are. */
    void add(Map<String, Supplier<String>> files) throws IOException {
        write(files, false);
    }

    private void write(Map<String, Supplier<String>> files, boolean withIssues) throws IOException {
        try {
            for (String name : files.keySet()) {
                requireFree(name);
            }
            createFolder(folder);
            if (withIssues) {
                createFolder(folder.resolve(ISSUES));
                createFolder(folder.resolve(TESTS));
            }
            for (Map.Entry<String, Supplier<String>> file : files.entrySet()) {
                Files.writeString(
                        folder.resolve(file.getKey()),
                        mark(file.getKey()) + file.getValue().get());
            }
            if (withIssues) {
                removePagesOtherThan(files.keySet(), ISSUES);
                removePagesOtherThan(files.keySet(), TESTS);
            }
        } catch (IOException problem) {
            throw new IOException("cannot write the report to " + folder + ": " + reason(problem), problem);
        }
    }

    private static void createFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
    }

    private void requireFree(String name) throws IOException {
        Path file = folder.resolve(name);
        // A full disk leaves an empty file, which must not block the next report.
        boolean empty = Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.size(file) == 0;
        if (Files.exists(file, NOFOLLOW_LINKS) && !empty && !isOurs(name)) {
            throw new IOException(file + " is not from a fixdetect report; move it, or choose another folder");
        }
    }

    private void removePagesOtherThan(Set<String> current, String subfolder) throws IOException {
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder.resolve(subfolder), "*.html")) {
            for (Path page : pages) {
                String name = subfolder + "/" + page.getFileName();
                if (!current.contains(name) && isOurs(name)) {
                    Files.delete(page);
                }
            }
        }
    }

    private boolean isOurs(String name) throws IOException {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS) || !Files.isReadable(file)) {
            return false;
        }
        // Without the line's end, which Git changes on Windows.
        byte[] mark = mark(name).strip().getBytes(UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(mark.length), mark);
        }
    }

    private static String mark(String name) {
        String text = "Written by fixdetect: " + name;
        return name.endsWith(".html") ? "<!-- " + text + " -->\n" : "/* " + text + " */\n";
    }

    /** These exceptions have only a path for a message. */
    private static String reason(IOException problem) {
        if (problem instanceof FileSystemException failure && failure.getReason() == null) {
            if (failure instanceof FileAlreadyExistsException) {
                return failure.getFile() + " is not a folder";
            } else if (failure instanceof AccessDeniedException) {
                return "no permission for " + failure.getFile();
            } else if (failure instanceof NoSuchFileException) {
                return failure.getFile() + " cannot be created";
            }
        }
        return String.valueOf(problem.getMessage());
    }
}
