package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.values.CommitCollector;
import io.fixdetect.model.Commit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code changelog*.xml} files of a Jenkins build. Despite the name, the Git plugin fills them with Git's raw log. */
final class GitChangelog {
    private static final Pattern FILE_NAME = Pattern.compile("changelog\\d*\\.xml");
    private static final Pattern COMMIT = Pattern.compile("commit ([0-9a-f]+)\\b.*");
    private static final Pattern CHANGE =
            Pattern.compile(":\\d{6} \\d{6} \\S+ \\S+ ([A-Z])\\d*\\t(?:([^\\t]+)\\t)?(.+)");
    private static final Pattern AUTHOR = Pattern.compile("author (.*?) ?<.*");
    private static final String MESSAGE = "    ";
    private static final String PARENT = "parent ";

    private final Map<String, Set<String>> parentsByCommit = new HashMap<>();
    private final CommitCollector newestFirst = new CommitCollector();
    private final StringBuilder message = new StringBuilder();
    private String newestCommit = "";
    private boolean known;

    private GitChangelog() {}

    static GitChangelog read(InputFile buildFolder, Consumer<Warning> warnings) {
        GitChangelog changelog = new GitChangelog();
        try {
            for (InputFile file : buildFolder.children()) {
                // Other version control systems write real XML, which says nothing that is read here.
                if (FILE_NAME.matcher(file.name()).matches() && !TextFile.startsWithMarkup(file)) {
                    changelog.add(TextFile.read(file));
                }
            }
            return changelog;
        } catch (InputException e) {
            warnings.accept(e.toWarning("the build's changed files are not known"));
            return new GitChangelog();
        }
    }

    /** Empty if the log has no commit. */
    String newestCommit() {
        return newestCommit;
    }

    List<String> parentsOf(String commit) {
        return List.copyOf(parentsByCommit.getOrDefault(commit, Set.of()));
    }

    Optional<List<String>> changedFiles() {
        return known && parentsByCommit.keySet().stream().noneMatch(this::isOldest)
                ? Optional.of(Commit.pathsOf(newestFirst.commits()))
                : Optional.empty();
    }

    /** Oldest first, without merges, which list no files. */
    List<Commit> commits() {
        List<Commit> commits = new ArrayList<>(newestFirst.commits());
        commits.removeIf(commit -> commit.files().isEmpty() && !isOldest(commit.id()));
        Collections.reverse(commits);
        return commits;
    }

    /** The oldest commit of a shallow clone shows no parent, and seems to add every file. */
    private boolean isOldest(String commit) {
        return parentsByCommit.containsKey(commit) && parentsOf(commit).isEmpty();
    }

    private void add(String log) {
        known = true;
        String current = "";
        for (Iterator<String> lines = log.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            Matcher commit = COMMIT.matcher(line);
            if (commit.matches()) {
                newestCommit = current.isEmpty() ? commit.group(1) : newestCommit;
                current = commit.group(1);
                message.setLength(0);
            } else {
                add(line, current);
            }
        }
    }

    private void add(String line, String commit) {
        Matcher change = CHANGE.matcher(line);
        Matcher author = AUTHOR.matcher(line);
        if (line.startsWith(PARENT)) {
            parentsByCommit
                    .computeIfAbsent(commit, unused -> new LinkedHashSet<>())
                    .addAll(CommitCollector.splitIds(line.substring(PARENT.length())));
        } else if (author.matches()) {
            newestFirst.describe(commit, "", author.group(1));
        } else if (line.startsWith(MESSAGE)) {
            message.append(line.strip()).append('\n');
        } else if (change.matches()) {
            newestFirst.describe(commit, message.toString(), "");
            message.setLength(0);
            if (isOldest(commit)) {
                return;
            }
            // A rename changes both of its paths, a copy only the new one.
            if (change.group(2) != null && change.group(1).equals("R")) {
                newestFirst.add(commit, RepoPaths.normalise(change.group(2)), "");
            }
            newestFirst.add(commit, RepoPaths.normalise(change.group(3)), "");
        }
    }
}
