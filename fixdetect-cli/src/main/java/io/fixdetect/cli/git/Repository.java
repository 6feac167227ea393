package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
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

    private static final List<String> SOURCES = Stream.of(
                    "java kt groovy scala py js jsx mjs ts tsx go cs rb rs php".split(" "))
            .map(extension -> ":(top)*." + extension)
            .toList();

    private static final List<String> PATCHES = List.of(
            "--format=" + PatchReader.COMMIT + "%H",
            "--no-merges",
            "--patch",
            "--unified=1000000",
            "--no-ext-diff",
            "--no-textconv",
            "--src-prefix=a/",
            "--dst-prefix=b/",
            "--full-history",
            "--");

    /** Each field starts with a character of ours, so that none is empty. */
    private static final List<String> LISTING =
            List.of("--reverse", "-z", "--cc", "--name-status", "--format=%x00%x01%H%x00=%P%x00=%an%x00=%s", "--");

    /**
     * A commit that the repository has.
     *
     * @param parents none for the first commit, and for the oldest of a shallow clone
     */
    public record Revision(String id, List<String> parents) {}

    private final Git git;
    private final boolean shallow;

    private Repository(Git git, boolean shallow) {
        this.git = git;
        this.shallow = shallow;
    }

    public static Repository open(Path folder) throws InputException {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "no such folder; --repo takes that of a Git repository");
        }
        Git git = new Git(folder);
        return new Repository(
                git, git.text("rev-parse", "--is-shallow-repository").startsWith("true"));
    }

    boolean isShallow() {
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

    List<String> changedFiles(String from, String to) throws InputException {
        return fields(git.text("diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to, "--"), "\0");
    }

    /** Those that one commit has and another has not, oldest first. A merge is among them if it changed anything itself. */
    List<Commit> commits(Optional<String> from, String to) throws InputException {
        // The oldest commits of a shallow clone would seem to add every file.
        List<String> log = List.of(
                "-c",
                "log.showRoot=" + !shallow,
                "log",
                "--find-renames",
                "--no-color",
                "--topo-order",
                "--max-count=" + MOST_COMMITS,
                from.map(id -> id + ".." + to).orElse(to));
        PatchReader patches = git.run(with(log, with(PATCHES, SOURCES)), PatchReader::read);
        List<Commit> commits = new ArrayList<>();
        for (String entry : fields(git.text(with(log, LISTING).toArray(String[]::new)), "\0\1")) {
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
        return new Commit(id, fields.get(3).substring(1), fields.get(2).substring(1), files);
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
