package io.fixdetect.cli.git;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Temporary working trees of a checkout's commits. Each commit gets a new one, so that nothing built from another is left
 * in it, and the latest few are kept, so that going back costs no build.
 */
public final class Worktrees {
    private static final int KEPT = 4;

    private final Checkout checkout;
    private final Scratch scratch;
    private final Map<String, Path> trees = new LinkedHashMap<>(16, 0.75f, true);
    private int made;

    /** They are removed when the scratch folder is. */
    public Worktrees(Checkout checkout, Scratch scratch) throws IOException {
        this.checkout = checkout;
        this.scratch = scratch;
        scratch.atEnd(() -> {
            for (String key : List.copyOf(trees.keySet())) {
                remove(key);
            }
        });
    }

    /** Where the command runs for a commit. */
    public Path at(String commit) throws IOException {
        return Files.createDirectories(checkout.folderIn(tree(commit, commit)));
    }

    /** Where it runs for the user's own files, as they are now. */
    public Path ofUncommitted(String head) throws IOException {
        Path tree = tree("", head);
        List<String> paths = checkout.uncommittedPaths();
        scratch.guard(() -> {
            // All go first, since a file may have become a folder.
            for (String path : paths) {
                if (Files.exists(tree.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                    Scratch.delete(tree.resolve(path));
                }
            }
            for (String path : paths) {
                copy(checkout.top().resolve(path), tree.resolve(path));
            }
        });
        return Files.createDirectories(checkout.folderIn(tree));
    }

    private static void copy(Path own, Path copy) throws IOException {
        if (Files.isRegularFile(own) || Files.isSymbolicLink(own)) {
            Files.createDirectories(copy.getParent());
            Files.copy(own, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    private Path tree(String key, String commit) throws IOException {
        Path known = trees.get(key);
        if (known != null) {
            return known;
        }
        // Some builds take their name from the folder's.
        Path tree = scratch.folder()
                .resolve(Integer.toString(++made))
                .resolve(String.valueOf(checkout.top().getFileName()));
        scratch.guard(() -> {
            if (trees.size() == KEPT) {
                remove(trees.keySet().iterator().next());
            }
            trees.put(key, tree);
            String noHooks = "core.hooksPath=" + scratch.folder().resolve("no-hooks");
            checkout.git().text("-c", noHooks, "worktree", "add", "--quiet", "--detach", tree.toString(), commit);
        });
        return tree;
    }

    /** Git forgets a tree whose folder is gone, whatever it held. Pruning would also forget the user's own missing ones. */
    private void remove(String key) throws IOException {
        Path tree = requireNonNull(trees.remove(key));
        boolean wasMade = Files.exists(tree);
        Scratch.delete(tree);
        if (wasMade) {
            checkout.git().text("worktree", "remove", "--force", "--force", tree.toString());
        }
    }
}
