package io.fixdetect.owners;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.model.Internal;
import io.fixdetect.owners.CodeOwners.Syntax;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the CODEOWNERS file of a commit or a folder, and tells whose rules it follows.
 *
 * @hidden
 */
@Internal
public final class OwnersSearch {
    /** GitHub loads no file of this size. GitLab names no limit, and gets the same. */
    private static final int TOO_MANY_BYTES = 3 << 20;

    private static final List<String> GITHUB = List.of(".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS");
    private static final List<String> GITLAB = List.of("CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS");
    private static final String GITLAB_PIPELINE = ".gitlab-ci.yml";
    private static final Pattern HOST = Pattern.compile("(?i)(?:\\w++://)?(?:[^/@]*+@)?[^/:]*?(github|gitlab)");
    private static final Pattern INSTALLED = Pattern.compile("\\..*|node_modules|site-packages");

    /**
     * Runs Git in the repository, and returns what it prints.
     *
     * @hidden
     */
    public interface Git<X extends Exception> {
        String run(String... arguments) throws X;
    }

    /** @param syntax empty if only the file's text can tell */
    private record Found(String path, Optional<Syntax> syntax) {}

    private OwnersSearch() {}

    /** Reads only what is committed, so that nothing which the build has made is taken for a test's file. */
    public static <X extends Exception> CodeOwners inCommit(Git<X> git, String commit, Consumer<Warning> warnings)
            throws X {
        List<String> listing = new ArrayList<>(List.of("ls-tree", "-z", "--full-tree", commit, "--", GITLAB_PIPELINE));
        listing.addAll(GITHUB);
        listing.addAll(GITLAB);
        Set<String> present = fields(git.run(listing.toArray(String[]::new))).stream()
                .filter(entry -> entry.contains(" blob "))
                .map(entry -> entry.substring(entry.indexOf('\t') + 1))
                .collect(Collectors.toSet());
        if (find(present::contains, "").isEmpty()) {
            return CodeOwners.NONE;
        }
        Found found = find(present::contains, git.run("config", "--default=", "--get", "remote.origin.url"))
                .orElseThrow();
        String blob = commit + ":" + found.path;
        if (isTooLarge(Long.parseLong(git.run("cat-file", "-s", blob).strip()), found.path, warnings)) {
            return CodeOwners.NONE;
        }
        return parse(git.run("cat-file", "blob", blob), found, warnings).withFiles(filesIn(git, commit));
    }

    public static <X extends Exception> List<String> filesIn(Git<X> git, String commit) throws X {
        return fields(git.run("ls-tree", "-r", "-z", "--full-tree", "--name-only", commit));
    }

    private static List<String> fields(String output) {
        return Arrays.stream(output.split("\0", -1))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    /** Whether a file at this path from the root can be a repository's own. */
    public static boolean isUsualPlace(String path) {
        return GITHUB.contains(path) || GITLAB.contains(path);
    }

    static CodeOwners inFolder(Path folder, Consumer<Warning> warnings) throws InputException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "no such folder");
        }
        // A link could lead out of the checkout.
        Optional<Found> found = find(path -> Files.isRegularFile(folder.resolve(path), LinkOption.NOFOLLOW_LINKS), "");
        return found.isEmpty()
                ? CodeOwners.NONE
                : read(folder.resolve(found.get().path), found.get(), warnings).withFiles(filesBelow(folder));
    }

    static CodeOwners named(Path file, Consumer<Warning> warnings) throws InputException {
        Path whole = file.toAbsolutePath().normalize();
        Optional<Syntax> syntax = ofFolder(
                        whole.getParent() == null ? "" : whole.getParent().getFileName() + "/")
                .or(() -> Optional.of(Syntax.GITLAB)
                        .filter(unused -> Files.exists(whole.resolveSibling(GITLAB_PIPELINE))));
        return read(file, new Found(file.toString(), syntax), warnings);
    }

    /** The host's places come first. A mirror may have only those of the other. */
    private static Optional<Found> find(Predicate<String> exists, String origin) {
        Matcher host = HOST.matcher(origin);
        Optional<Syntax> known = host.lookingAt()
                ? Optional.of(Syntax.valueOf(host.group(1).toUpperCase(Locale.ROOT)))
                : Optional.of(Syntax.GITLAB)
                        .filter(unused -> exists.test(GITLAB_PIPELINE) || exists.test(GITLAB.get(2)));
        return Stream.of(known.equals(Optional.of(Syntax.GITLAB)) ? GITLAB : GITHUB, GITHUB, GITLAB)
                .flatMap(List::stream)
                .filter(exists)
                .findFirst()
                .map(path -> new Found(path, ofFolder(path).or(() -> known)));
    }

    private static Optional<Syntax> ofFolder(String path) {
        return Stream.of(Syntax.values())
                .filter(syntax -> path.startsWith("." + syntax.name().toLowerCase(Locale.ROOT) + "/"))
                .findFirst();
    }

    private static CodeOwners read(Path file, Found found, Consumer<Warning> warnings) throws InputException {
        InputFile input = DiskFile.of(file);
        if (input.isFolder()) {
            throw input.error("is a folder; name the CODEOWNERS file");
        }
        return isTooLarge(input.size(), found.path, warnings)
                ? CodeOwners.NONE
                : parse(TextFile.read(input), found, warnings);
    }

    private static boolean isTooLarge(long bytes, String source, Consumer<Warning> warnings) {
        if (bytes >= TOO_MANY_BYTES) {
            warnings.accept(new Warning(source, 0, "is not under 3 MB, so it gives no owners"));
        }
        return bytes >= TOO_MANY_BYTES;
    }

    private static CodeOwners parse(String read, Found found, Consumer<Warning> warnings) {
        if (read.indexOf('\0') >= 0) {
            warnings.accept(new Warning(found.path, 0, "is not UTF-8 text, so it gives no owners"));
            return CodeOwners.NONE;
        }
        String text = read.replace("\uFEFF", "");
        return CodeOwners.parse(
                text,
                found.syntax.orElseGet(() -> Rules.looksLikeGitLabs(text) ? Syntax.GITLAB : Syntax.GITHUB),
                found.path,
                warnings);
    }

    private static List<String> filesBelow(Path folder) throws InputException {
        List<String> files = new ArrayList<>();
        try {
            Path root = folder.toRealPath();
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    return !inner.equals(root)
                                    && INSTALLED
                                            .matcher(String.valueOf(inner.getFileName()))
                                            .matches()
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    files.add(root.relativize(file).toString().replace(File.separatorChar, '/'));
                    return FileVisitResult.CONTINUE;
                }

                /** A container may have left folders that only its own user can read. */
                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw InputException.of(folder.toString(), 0, e);
        }
        return files;
    }
}
