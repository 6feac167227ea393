package io.fixdetect.ingest.git;

import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.model.Weakening;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the changed methods and the weakened tests in the output of {@code git log}. */
public final class PatchReader {
    /** Each commit starts with a line of this and its id. */
    private static final String COMMIT = "commit ";

    /** With these, which come last, the log has each changed source file whole. */
    public static final List<String> LOG_OPTIONS = Stream.concat(
                    Stream.of(
                            "--format=" + COMMIT + "%H",
                            "--no-merges",
                            "--patch",
                            "--unified=1000000",
                            "--no-ext-diff",
                            "--no-textconv",
                            "--src-prefix=a/",
                            "--dst-prefix=b/",
                            "--full-history",
                            "--"),
                    Stream.of("java kt groovy scala py js jsx mjs cjs ts tsx go cs rb rs php".split(" "))
                            .map(extension -> ":(top)*." + extension))
            .toList();

    /** A larger test file is not searched for weakened tests. */
    private static final int LARGEST_TEST_FILE = 1 << 20;

    private static final Pattern FILE = Pattern.compile("^(?:--- \"?a|\\+\\+\\+ \"?b)/");
    private static final int LONGEST_LINE = 2000;
    private static final int MOST_METHODS_PER_FILE = 200;

    private record FileInCommit(String commit, String path) {}

    private final Map<FileInCommit, Set<String>> methods = new HashMap<>();
    private final Map<String, List<Weakening>> weakenings = new HashMap<>();
    private final StringBuilder oldText = new StringBuilder();
    private final StringBuilder newText = new StringBuilder();
    private boolean isTest;
    private String commit = "";
    private String path = "";
    private boolean inHunk;

    /** A deleted file has no changed methods, which tells it from one whose tests should still run. */
    private boolean deleted;

    private MethodScanner before = new MethodScanner();
    private MethodScanner after = new MethodScanner();

    /** Only a line feed ends a line of a patch, and a minified file can be one line of any length. */
    public static PatchReader read(Reader patches) throws IOException {
        PatchReader reader = new PatchReader();
        Reader buffered = new BufferedReader(patches);
        char[] chunk = new char[8192];
        StringBuilder line = new StringBuilder();
        for (int count = buffered.read(chunk); count >= 0; count = buffered.read(chunk)) {
            for (int i = 0; i < count; i++) {
                if (chunk[i] == '\n') {
                    reader.take(line.toString());
                    line.setLength(0);
                } else if (line.length() < LONGEST_LINE) {
                    line.append(chunk[i]);
                }
            }
        }
        reader.endFile();
        return reader;
    }

    public List<Weakening> weakeningsIn(String commitId) {
        return weakenings.getOrDefault(commitId, List.of());
    }

    public List<String> methodsIn(String commitId, String file) {
        return List.copyOf(methods.getOrDefault(new FileInCommit(commitId, file), Set.of()));
    }

    private void take(String line) {
        if (line.startsWith(COMMIT)) {
            endFile();
            commit = line.substring(COMMIT.length());
        } else if (line.startsWith("diff --git ")) {
            endFile();
            inHunk = false;
            path = "";
            before = new MethodScanner();
            after = new MethodScanner();
            deleted = false;
        } else if (!inHunk && line.startsWith("deleted file mode")) {
            deleted = true;
        } else if (line.startsWith("@@")) {
            inHunk = true;
            isTest = RepoPaths.isTestCode(path);
        } else if (!inHunk && FILE.matcher(line).lookingAt()) {
            // A path with a space is followed by a tab, and one with a quote or a backslash is quoted.
            String named = FILE.matcher(line).replaceFirst("").replace("\t", "");
            path = line.contains(" \"") && named.endsWith("\"")
                    ? named.substring(0, named.length() - 1).replaceAll("\\\\(.)", "$1")
                    : named;
        } else if (inHunk && !deleted && !line.isEmpty()) {
            code(line.charAt(0), line.substring(1));
        }
    }

    private void endFile() {
        if (isTest && !oldText.isEmpty()) {
            weakenings
                    .computeIfAbsent(commit, unused -> new ArrayList<>())
                    .addAll(WeakenedTests.in(commit, path, oldText.toString(), newText.toString()));
        }
        oldText.setLength(0);
        newText.setLength(0);
    }

    private void code(char sign, String code) {
        isTest &= oldText.length() + newText.length() < 2 * LARGEST_TEST_FILE;
        if (isTest && (sign == ' ' || sign == '-')) {
            oldText.append(code).append('\n');
        }
        if (isTest && (sign == ' ' || sign == '+')) {
            newText.append(code).append('\n');
        }
        if (sign == ' ') {
            before.next(code);
            after.next(code);
        } else if (sign == '-' || sign == '+') {
            (sign == '-' ? before : after).next(code).ifPresent(this::changed);
        }
    }

    private void changed(String method) {
        Set<String> ofFile = methods.computeIfAbsent(new FileInCommit(commit, path), unused -> new LinkedHashSet<>());
        if (ofFile.size() < MOST_METHODS_PER_FILE) {
            ofFile.add(method);
        }
    }
}
