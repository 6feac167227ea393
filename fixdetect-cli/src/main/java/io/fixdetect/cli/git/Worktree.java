package io.fixdetect.cli.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place to run the tests in.
 *
 * @param folder where the command runs
 * @param original the top of the user's checkout
 * @param top the top of this copy of it
 */
public record Worktree(Path folder, Path original, Path top) {
    /** The files in which installers write down where a project or an environment is. */
    private static final Pattern NAMES_PATHS =
            Pattern.compile(".*/(?:\\.?bin/[^/]+|[^/]+\\.(?:pth|egg-link)|_+editable[^/]*\\.py|direct_url\\.json)");

    private static final int MOST_SCRIPT_BYTES = 1 << 20;

    /** The user's own folder, and no copy. */
    public static Worktree own(Path folder) {
        return new Worktree(folder, folder, folder);
    }

    /** Makes the paths in a text that lead into the user's checkout lead here. */
    public String redirect(String text) {
        return replacePath(text, original.toString(), top.toString());
    }

    private static String replacePath(String text, String from, String to) {
        return Pattern.compile("(?<![\\w.-])" + Pattern.quote(from) + "(?![\\w.+@-])")
                .matcher(text)
                .replaceAll(Matcher.quoteReplacement(to));
    }

    /**
     * Copies a file or folder of the checkout, but replaces nothing. It is no link, so that an installer that the command
     * starts cannot change the user's own packages.
     */
    void bring(String path) throws IOException {
        Path own = original.resolve(path);
        Path copy = top.resolve(path);
        // In another commit, a folder on the way may be a file, or a link that leads out of this tree.
        for (Path above = copy.getParent(); above != null && !above.equals(top); above = above.getParent()) {
            if (Files.exists(above, NOFOLLOW_LINKS) && !Files.isDirectory(above, NOFOLLOW_LINKS)) {
                return;
            }
        }
        if (Files.exists(own, NOFOLLOW_LINKS)) {
            Files.createDirectories(copy.getParent());
            copy(own, copy, false);
        }
    }

    private void copy(Path own, Path copy, boolean inFolder) throws IOException {
        if (Files.isDirectory(own, NOFOLLOW_LINKS)) {
            copyFolder(own, copy);
        } else if (Files.exists(copy, NOFOLLOW_LINKS)) {
            return;
        } else if (Files.isSymbolicLink(own)) {
            // A package of the project's own, as in an npm workspace, is a link into the checkout.
            Path target = requireNonNull(own.getParent())
                    .resolve(Files.readSymbolicLink(own))
                    .normalize();
            Files.createSymbolicLink(
                    copy, target.startsWith(original) ? top.resolve(original.relativize(target)) : target);
        } else if (Files.isRegularFile(own) && Files.isReadable(own)) {
            Files.copy(own, copy, StandardCopyOption.COPY_ATTRIBUTES);
            if (inFolder && NAMES_PATHS.matcher(own.toString()).matches() && Files.size(own) <= MOST_SCRIPT_BYTES) {
                redirectIn(copy);
            }
        }
    }

    private void copyFolder(Path own, Path copy) throws IOException {
        if (!Files.exists(copy, NOFOLLOW_LINKS)) {
            Files.createDirectory(copy);
        }
        if (Files.isDirectory(copy, NOFOLLOW_LINKS) && Files.isReadable(own)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(own)) {
                for (Path child : children) {
                    copy(child, copy.resolve(child.getFileName()), true);
                }
            }
        }
    }

    /** Byte by byte, since the rest of the file may be in any encoding. */
    private void redirectIn(Path script) throws IOException {
        String text = Files.readString(script, ISO_8859_1);
        String redirected = replacePath(text, bytesOf(original), bytesOf(top));
        if (text.indexOf('\0') < 0
                && !redirected.equals(text)
                && script.toFile().setWritable(true)) {
            Files.writeString(script, redirected, ISO_8859_1);
        }
    }

    private static String bytesOf(Path path) {
        return new String(path.toString().getBytes(UTF_8), ISO_8859_1);
    }
}
