package io.fixdetect.cli.git;

import static java.util.Objects.requireNonNull;

import io.fixdetect.cli.process.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Temporary working trees of a checkout's commits. Each commit gets a new one, so that nothing built from another is left
 * in it, and the latest few are kept, so that going back costs no build.
 */
public final class Worktrees {
    private static final int KEPT = 4;
    private static final String UNCOMMITTED = "";
    private static final Pattern OURS =
            Pattern.compile("(?m)^worktree (.*/" + ScratchFolder.PREFIX + "\\d+/\\d+/[^/\\n]+)$");

    private final Checkout checkout;
    private final LocalFiles local;
    private final ScratchFolder scratch;
    private final Map<String, Worktree> trees = new LinkedHashMap<>(16, 0.75f, true);
    private int made;

    /** They are removed when the scratch folder is. */
    public Worktrees(Checkout checkout, LocalFiles local, ScratchFolder scratch) throws IOException {
        this.checkout = checkout;
        this.local = local;
        this.scratch = scratch;
        scratch.atEnd(() -> {
            for (String key : List.copyOf(trees.keySet())) {
                remove(key);
            }
        });
        // Those of a call that was killed.
        Matcher listed = OURS.matcher(checkout.git().text("worktree", "list", "--porcelain"));
        while (listed.find()) {
            if (Files.notExists(Path.of(listed.group(1)).resolve("../..").normalize())) {
                forget(listed.group(1));
            }
        }
    }

    /** The ignored paths of the checkout that no tree has. */
    public List<String> leftOut() {
        return local.leftOut();
    }

    public Worktree at(String commit) throws IOException {
        return tree(commit, commit);
    }

    /** The user's own files, as they are now. */
    public Worktree ofUncommitted(String head) throws IOException {
        return tree(UNCOMMITTED, head);
    }

    private Worktree tree(String key, String commit) throws IOException {
        Worktree known = trees.get(key);
        if (known != null) {
            return known;
        }
        Path parent = scratch.folder().resolve(Integer.toString(++made));
        // Some builds take their name from the folder's.
        Path top = parent.resolve(String.valueOf(checkout.top().getFileName()));
        Worktree tree = new Worktree(checkout.folderIn(top), checkout.top(), top);
        scratch.guard(() -> {
            if (trees.size() == KEPT) {
                remove(trees.keySet().iterator().next());
            }
            trees.put(key, tree);
            checkout.git().text("-c", noHooks(), "worktree", "add", "--quiet", "--detach", top.toString(), commit);
            fill(tree, checkout, local, commit, key.equals(UNCOMMITTED));
            linkOuterPackages(parent);
            Files.createDirectories(tree.folder());
        });
        return tree;
    }

    private String noHooks() {
        return "core.hooksPath=" + scratch.folder().resolve("no-hooks");
    }

    /** Adds what Git does not check out. */
    private void fill(Worktree tree, Checkout source, LocalFiles files, String commit, boolean uncommitted)
            throws IOException {
        Map<String, String> submodules = source.submodulesOf(commit);
        if (uncommitted) {
            List<String> paths = files.changes().stream()
                    .filter(path -> !submodules.containsKey(path))
                    .toList();
            // All go first, since a file may have become a folder.
            for (String path : paths) {
                if (Files.exists(tree.top().resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                    ScratchFolder.delete(tree.top().resolve(path));
                }
            }
            for (String path : paths) {
                tree.bring(path);
            }
        }
        for (Map.Entry<String, String> submodule : submodules.entrySet()) {
            addSubmodule(tree, submodule.getKey(), submodule.getValue(), uncommitted);
        }
        for (String path : files.shared()) {
            tree.bring(path);
        }
    }

    /** From the user's clone of it. One that is not there, or lacks the commit, is left for the command to fetch. */
    private void addSubmodule(Worktree outer, String path, String commit, boolean uncommitted) throws IOException {
        Path own = outer.original().resolve(path);
        Path copy = outer.top().resolve(path);
        if (!Files.exists(own.resolve(".git"))) {
            return;
        }
        String id = Repository.open(own)
                .find(uncommitted ? "HEAD" : commit)
                .map(Repository.Revision::id)
                .orElse("");
        if (!id.isEmpty()) {
            new Git(own).text("clone", "--quiet", "--shared", "--no-checkout", ".", copy.toString());
            new Git(copy).text("-c", noHooks(), "checkout", "--quiet", "--detach", id);
            Checkout source = Checkout.around(own);
            fill(new Worktree(copy, own, copy), source, LocalFiles.of(source, List.of()), id, uncommitted);
        }
    }

    /** Node also looks for packages in the folders above a project. */
    private void linkOuterPackages(Path parent) throws IOException {
        for (Path above = checkout.top().getParent(); above != null; above = above.getParent()) {
            if (Files.isDirectory(above.resolve("node_modules"))) {
                Files.createSymbolicLink(parent.resolve("node_modules"), above.resolve("node_modules"));
                return;
            }
        }
    }

    private void remove(String key) throws IOException {
        Path tree = requireNonNull(trees.remove(key)).top();
        boolean wasMade = Files.exists(tree);
        ScratchFolder.delete(tree);
        if (wasMade) {
            forget(tree.toString());
        }
    }

    /** Git forgets a tree whose folder is gone, whatever it held. Pruning would also forget the user's own missing ones. */
    private void forget(String tree) throws IOException {
        checkout.git().text("worktree", "remove", "--force", "--force", tree);
    }
}
