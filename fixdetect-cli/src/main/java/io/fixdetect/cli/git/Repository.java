package io.fixdetect.cli.git;

import io.fixdetect.history.RepositoryNames;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.git.PatchReader;
import io.fixdetect.model.Commit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Git repository, which is only ever read. */
public final class Repository {
    /** Of a longer range, only the latest are read. */
    private static final int MOST_COMMITS = 500;

    /** How many ancestors are searched for a known commit: first a few, which is quick and nearly always enough. */
    private static final List<Integer> SEARCH_DEPTHS = List.of(200, 100_000);

    /** Each field starts with a character of ours, so that none is empty. */
    private static final List<String> LISTING =
            List.of("--reverse", "-z", "--name-status", "--format=%x00%x01%H%x00=%P%x00=%an%x00=%s%n%b", "--");

    /**
     * A commit that the repository has.
     *
     * @param parents none for the first commit, and for the oldest of a shallow clone
     */
    public record Revision(String id, List<String> parents) {}

    private final Path folder;
    private final Git git;
    private final boolean shallow;

    private Repository(Path folder, Git git, boolean shallow) {
        this.folder = folder;
        this.git = git;
        this.shallow = shallow;
    }

    public static Repository open(Path folder) throws InputException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "no such folder; --repo takes that of a Git repository");
        }
        Git git = new Git(folder);
        return new Repository(
                folder, git, git.text("rev-parse", "--is-shallow-repository").startsWith("true"));
    }

    /** What the repository in a folder is called: by its origin or else, where it has all its history, by its first commit. */
    public static Optional<String> nameOf(Path folder) {
        try {
            Repository repository = open(folder);
            Optional<String> origin =
                    RepositoryNames.ofRemote(repository.git.text("config", "--default=", "--get", "remote.origin.url"));
            return origin.isPresent() || repository.shallow
                    ? origin
                    : repository
                            .git
                            .text("rev-list", "--first-parent", "--max-parents=0", "HEAD", "--")
                            .lines()
                            .findFirst()
                            .map(root -> root.substring(0, 12));
        } catch (InputException unreadable) {
            // Reading the changes from it says what is wrong.
            return Optional.empty();
        }
    }

    /** The name under which commits are made in a folder. */
    public static Optional<String> userIn(Path folder) {
        try {
            return Optional.of(
                            new Git(folder).text("config", "--get", "user.name").strip())
                    .filter(name -> !name.isEmpty());
        } catch (InputException unset) {
            return Optional.empty();
        }
    }

    Path folder() {
        return folder;
    }

    public boolean isShallow() {
        return shallow;
    }

    /** Takes an id, a shortened one or a name such as {@code HEAD}. */
    public Optional<Revision> find(String name) throws InputException {
        if (!name.matches("[\\w/][\\w./~^+-]*") || name.contains("..")) {
            return Optional.empty();
        }
        List<String> ids =
                Arrays.asList(git.text("rev-list", "--ignore-missing", "--parents", "-1", name + "^{commit}", "--")
                        .strip()
                        .split(" ", -1));
        return ids.get(0).isEmpty()
                ? Optional.empty()
                : Optional.of(new Revision(ids.get(0), List.copyOf(ids.subList(1, ids.size()))));
    }

    /** Also those that a shallow clone lacks, which the commit itself still names. */
    List<String> allParentsOf(Revision revision) throws InputException {
        if (!shallow || !revision.parents().isEmpty()) {
            return revision.parents();
        }
        return git.text("cat-file", "commit", revision.id())
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.startsWith("parent "))
                .map(line -> line.substring("parent ".length()))
                .toList();
    }

    /** The latest of some commits that a commit is or descends from, written as it is among them. */
    public Optional<String> latestAncestor(String commit, CommitIds among) throws InputException {
        if (among.isEmpty()) {
            return Optional.empty();
        }
        for (int depth : SEARCH_DEPTHS) {
            Optional<String> found = firstListed(among, "--max-count=" + depth, commit);
            if (found.isPresent()) {
                // That list is by date, which can put a commit before one that descends from it.
                return firstListed(among, "--topo-order", found.get() + ".." + commit)
                        .or(() -> found)
                        .flatMap(among::find);
            }
        }
        return Optional.empty();
    }

    /** The earliest of some commits that one commit has and another has not, written as it is among them. */
    Optional<String> earliestBetween(String from, String to, CommitIds among) throws InputException {
        return firstListed(among, "--reverse", from + ".." + to).flatMap(among::find);
    }

    private Optional<String> firstListed(CommitIds among, String option, String range) throws InputException {
        return git.text("rev-list", option, range, "--")
                .lines()
                .filter(id -> among.find(id).isPresent())
                .findFirst();
    }

    /** Where the histories of two commits part, if they meet in what the repository has. */
    Optional<String> mergeBase(String one, String other) {
        try {
            return Optional.of(git.text("merge-base", one, other).strip());
        } catch (InputException none) {
            return Optional.empty();
        }
    }

    /** A renamed file is listed under both its paths. */
    List<String> changedFiles(String from, String to) throws InputException {
        return git.fields("diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to, "--");
    }

    /**
     * Those that one commit has and another has not, oldest first. A merge is among them if it changed anything itself.
     *
     * @param readContents whether to find methods and renames, for which a partial clone has to fetch files
     */
    public List<Commit> commits(Optional<String> from, String to, boolean readContents) throws InputException {
        // The oldest commits of a shallow clone would seem to add every file.
        List<String> log = List.of(
                "-c",
                "log.showRoot=" + !shallow,
                "log",
                readContents ? "--find-renames" : "--no-renames",
                "--no-color",
                "--topo-order",
                "--max-count=" + MOST_COMMITS,
                from.map(id -> id + ".." + to).orElse(to));
        PatchReader patches =
                readContents ? git.run(with(log, PatchReader.LOG_OPTIONS), PatchReader::read) : new PatchReader();
        List<String> listing = with(log, with(List.of(readContents ? "--cc" : "--no-merges"), LISTING));
        List<Commit> commits = new ArrayList<>();
        for (String entry : fields(git.text(listing.toArray(String[]::new)), "\0\1")) {
            List<String> fields = fields(entry, "\0\n?");
            Commit commit = commit(fields, patches);
            if (!commit.files().isEmpty() || !fields.get(1).contains(" ")) {
                commits.add(commit);
            }
        }
        return commits;
    }

    private static Commit commit(List<String> fields, PatchReader patches) {
        String id = fields.get(0);
        List<Commit.File> files = new ArrayList<>();
        for (int i = 4; i + 1 < fields.size(); i += 2) {
            String status = fields.get(i);
            // A rename has its score, and the old path before the new.
            i += status.matches("R\\d+") ? 1 : 0;
            if (!status.equals("R100")) {
                files.add(new Commit.File(fields.get(i + 1), patches.methodsIn(id, fields.get(i + 1))));
            }
        }
        return Commit.withMessage(id, fields.get(3).substring(1), fields.get(2).substring(1), files)
                .withWeakenings(patches.weakeningsIn(id));
    }

    private static List<String> fields(String text, String separator) {
        return Arrays.stream(text.split(separator, -1))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    private static List<String> with(List<String> first, List<String> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
