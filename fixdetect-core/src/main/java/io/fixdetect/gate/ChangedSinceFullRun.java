package io.fixdetect.gate;

import io.fixdetect.model.Build;
import java.util.Collection;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The files that were changed since the last build that showed which tests there are. */
final class ChangedSinceFullRun {
    /** Beyond this, only the files of tests are kept. */
    private static final int MOST_PATHS = 2000;

    private final TreeSet<String> paths = new TreeSet<>();

    /** Those whose latest change was to methods, which a deletion has none of. */
    private final TreeSet<String> edited = new TreeSet<>();

    /** All that were changed in each file. */
    private final TreeMap<String, TreeSet<String>> methods = new TreeMap<>();

    private boolean allKnown = true;
    private boolean shortened;

    static ChangedSinceFullRun of(Build build) {
        ChangedSinceFullRun changes = new ChangedSinceFullRun();
        changes.add(build);
        return changes;
    }

    void add(Build build) {
        allKnown &= build.changedFiles().isPresent();
        build.changedFiles().ifPresent(paths::addAll);
        build.changedFiles().ifPresent(changed -> changed.forEach(edited::remove));
        build.commits().stream().flatMap(commit -> commit.files().stream()).forEach(file -> {
            if (file.methods().isEmpty()) {
                edited.remove(file.path());
            } else {
                edited.add(file.path());
                methods.computeIfAbsent(file.path(), unused -> new TreeSet<>()).addAll(file.methods());
            }
        });
        if (paths.size() > MOST_PATHS) {
            shortened |= paths.removeIf(path -> !TestRemovals.isTestCode(path));
        }
        edited.retainAll(paths);
        methods.keySet().retainAll(paths);
    }

    Collection<String> paths() {
        return paths;
    }

    boolean stillExists(String path) {
        return edited.contains(path);
    }

    boolean allKnown() {
        return allKnown;
    }

    /** None where they are not known. */
    Set<String> methodsIn(String path) {
        return methods.getOrDefault(path, new TreeSet<>());
    }

    boolean listsAll() {
        return allKnown && !shortened;
    }

    boolean surelyNone() {
        return allKnown && paths.isEmpty();
    }
}
