package io.fixdetect.ingest.values;

import io.fixdetect.model.Commit;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts one build's commits together from pieces, in the order in which they are first named. */
public final class CommitCollector {
    private static final Pattern BETWEEN_COMMITS = Pattern.compile("[\\s,;]+");

    private static final class Pieces {
        private final Map<String, Set<String>> methodsByPath = new LinkedHashMap<>();
        private String message = "";
        private String author = "";
    }

    private final Map<String, Pieces> commits = new LinkedHashMap<>();

    public static List<String> splitIds(String commits) {
        return BETWEEN_COMMITS
                .splitAsStream(commits)
                .filter(commit -> !commit.isEmpty())
                .toList();
    }

    /** The first text that is not empty stays. The message may have several lines. */
    public void describe(String commit, String message, String author) {
        Pieces pieces = commits.computeIfAbsent(commit, id -> new Pieces());
        pieces.message = pieces.message.isEmpty() ? message : pieces.message;
        pieces.author = pieces.author.isEmpty() ? author : pieces.author;
    }

    /** The method may be empty, or come with its class and parameters. */
    public void add(String commit, String path, String method) {
        Set<String> methods = commits.computeIfAbsent(commit, id -> new Pieces())
                .methodsByPath
                .computeIfAbsent(path, unused -> new LinkedHashSet<>());
        String name = method.split("\\(", 2)[0];
        name = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('#')) + 1)
                .strip();
        if (!name.isEmpty()) {
            methods.add(name);
        }
    }

    public List<Commit> commits() {
        return commits.entrySet().stream()
                .map(commit -> Commit.withMessage(
                        commit.getKey(),
                        commit.getValue().message,
                        commit.getValue().author,
                        commit.getValue().methodsByPath.entrySet().stream()
                                .map(file -> new Commit.File(file.getKey(), List.copyOf(file.getValue())))
                                .toList()))
                .toList();
    }
}
