package io.fixdetect.cli.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Tells whether a commit differs from some code in nothing but comments, blank lines and documentation. */
public final class SameCode {
    private static final String PLAIN = "100644";
    private static final String EXECUTABLE = "100755";

    /** A file's mode, as Git writes it, and its text. */
    private record Version(String mode, String text) {}

    private final Checkout checkout;
    private final String commit;
    private final Set<String> uncommitted;

    /** The code is a commit, with the given paths as they are in the checkout. */
    public SameCode(Checkout checkout, String commit, List<String> uncommitted) {
        this.checkout = checkout;
        this.commit = commit;
        this.uncommitted = new HashSet<>(uncommitted);
    }

    public boolean isAt(String other) throws IOException {
        Set<String> paths = new TreeSet<>(uncommitted);
        paths.addAll(Repository.open(checkout.top()).changedFiles(other, commit));
        for (String path : paths) {
            Optional<UnaryOperator<String>> remover = CommentStripper.removerFor(path);
            if (remover.isEmpty()) {
                return false;
            }
            Optional<Version> before = committed(other, path);
            Optional<Version> after = uncommitted.contains(path) ? onDisk(path) : committed(commit, path);
            UnaryOperator<Version> code =
                    file -> new Version(file.mode, remover.get().apply(file.text));
            // An empty source file can matter, as __init__.py does, but an empty page cannot.
            Version absent = new Version(CommentStripper.isProse(path) ? PLAIN : "absent", "");
            if (!before.map(code).orElse(absent).equals(after.map(code).orElse(absent))) {
                return false;
            }
        }
        return true;
    }

    private Optional<Version> committed(String revision, String path) throws IOException {
        List<String> entries = checkout.git().fields("--literal-pathspecs", "ls-tree", "-z", revision, "--", path);
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        String[] parts = entries.get(0).split("[ \t]", 4);
        return Optional.of(
                parts[0].equals(PLAIN) || parts[0].equals(EXECUTABLE)
                        ? new Version(parts[0], checkout.git().text("cat-file", "blob", parts[2]))
                        : new Version(entries.get(0), ""));
    }

    private Optional<Version> onDisk(String path) throws IOException {
        Path file = checkout.top().resolve(path);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.of(new Version("", "")).filter(other -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
        }
        return Optional.of(new Version(
                Files.isExecutable(file) ? EXECUTABLE : PLAIN, new String(Files.readAllBytes(file), UTF_8)));
    }
}
