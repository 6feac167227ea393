package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import io.fixdetect.symptom.secrets.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The user's working tree, which is only ever read. */
public final class Checkout {
    /**
     * A commit of a range.
     *
     * @param parents indexes into the range
     */
    public record Node(String id, String subject, List<Integer> parents) {
        public Node {
            subject = Secrets.mask(subject);
        }
    }

    private static final String SUBMODULE = "160000 commit ";

    private final Git git;
    private final Path top;
    private final String prefix;

    private Checkout(Path top, String prefix) {
        this.git = new Git(top);
        this.top = top;
        this.prefix = prefix;
    }

    /** The working tree that a folder is in. */
    public static Checkout around(Path folder) throws InputException {
        List<String> lines = new Git(folder)
                .text("rev-parse", "--show-toplevel", "--show-prefix")
                .lines()
                .toList();
        return new Checkout(Path.of(lines.get(0)), lines.get(1));
    }

    Git git() {
        return git;
    }

    public Path top() {
        return top;
    }

    /** The place in a copy of this working tree that corresponds to the folder it was opened in. */
    Path folderIn(Path copy) {
        return copy.resolve(prefix);
    }

    public String commitOf(String revision) throws InputException {
        try {
            return git.text("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
                    .strip();
        } catch (InputException unknown) {
            throw new InputException(
                    top.toString(), "has no commit '" + revision + "'; a shallow clone may have to fetch it");
        }
    }

    /** The tracked files that exist, and the new ones that are not ignored. */
    public List<String> files() throws InputException {
        List<String> files =
                new ArrayList<>(git.fields("ls-files", "-z", "--cached", "--others", "--exclude-standard"));
        files.removeAll(new HashSet<>(git.fields("ls-files", "-z", "--deleted")));
        return files;
    }

    /** What differs, committed or not, from where the present commit and another part. A rename gives both paths. */
    public List<String> changesSince(String base) throws InputException {
        String commit = commitOf(base);
        String fork;
        try {
            fork = git.text("merge-base", commit, "HEAD").strip();
        } catch (InputException none) {
            throw new InputException(
                    top.toString(),
                    "has no common ancestor of HEAD and '" + base + "'; a shallow clone may have to fetch more");
        }
        Set<String> changed =
                new TreeSet<>(git.fields("diff-tree", "-r", "-z", "--name-only", "--no-renames", fork, "HEAD", "--"));
        changed.addAll(uncommittedPaths());
        return List.copyOf(changed);
    }

    /** The tracked files and submodules that differ from the last commit. */
    List<String> modifiedPaths() throws InputException {
        return status("--untracked-files=no", "--ignore-submodules=untracked");
    }

    /** The paths that differ from the last commit, with new files that are not ignored. */
    private List<String> uncommittedPaths() throws InputException {
        return status("--untracked-files=all", "--ignore-submodules");
    }

    /** The new files that are neither added nor ignored. */
    List<String> untrackedPaths() throws InputException {
        return git.fields("ls-files", "-z", "--others", "--exclude-standard");
    }

    /** A folder that is ignored as a whole is one path, with a slash at its end. */
    List<String> ignoredPaths() throws InputException {
        return git
                .fields("status", "--porcelain", "-z", "--no-renames", "--ignored=matching", "--untracked-files=all")
                .stream()
                .filter(entry -> entry.startsWith("!! "))
                .map(entry -> entry.substring("!! ".length()))
                .toList();
    }

    private List<String> status(String untracked, String submodules) throws InputException {
        return git.fields("status", "--porcelain", "-z", "--no-renames", untracked, submodules).stream()
                .map(entry -> entry.substring("XY ".length()))
                .toList();
    }

    /** The commit that a commit names for each of its submodules, by path. */
    Map<String, String> submodulesOf(String commit) throws InputException {
        Map<String, String> commits = new TreeMap<>();
        for (String entry : git.fields("ls-tree", "-r", "-d", "-z", commit)) {
            if (entry.startsWith(SUBMODULE)) {
                String[] idAndPath = entry.substring(SUBMODULE.length()).split("\t", 2);
                commits.put(idAndPath[1], idAndPath[0]);
            }
        }
        return commits;
    }

    /** The good commit, and then all that the bad one adds to it, parents first. */
    public List<Node> range(String good, String bad, boolean firstParent, int most) throws InputException {
        if (good.equals(bad)
                || !git.text("rev-list", "-1", bad + ".." + good, "--").isBlank()) {
            throw new InputException(
                    top.toString(), "the good commit must be an ancestor of the bad one; 'git merge-base' finds one");
        }
        List<String> arguments = new ArrayList<>(
                List.of("log", "--topo-order", "--reverse", "--max-count=" + most, "-z", "--format=%H %P%n%s"));
        if (firstParent) {
            arguments.add("--first-parent");
        }
        arguments.addAll(List.of(good + ".." + bad, "--"));
        List<Node> nodes = new ArrayList<>(List.of(
                new Node(good, git.text("log", "-1", "--format=%s", good, "--").strip(), List.of())));
        Map<String, Integer> indexes = new HashMap<>();
        for (String entry : git.text(arguments.toArray(String[]::new)).split("\0", -1)) {
            if (!entry.isEmpty()) {
                String[] idsAndSubject = entry.split("\n", 2);
                List<String> ids = List.of(idsAndSubject[0].strip().split(" ", -1));
                List<Integer> parents = ids.stream()
                        .skip(1)
                        .map(id -> indexes.getOrDefault(id, 0))
                        .toList();
                indexes.put(ids.get(0), nodes.size());
                nodes.add(new Node(ids.get(0), idsAndSubject[1], parents));
            }
        }
        if (nodes.size() > most) {
            throw new InputException(
                    top.toString(),
                    "has " + most + " commits or more in that range; name a later good one, or use --first-parent");
        }
        return nodes;
    }
}
