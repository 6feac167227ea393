package io.fixdetect.gate;

import io.fixdetect.model.Build;
import java.util.Collection;
import java.util.TreeSet;

/** The files that were changed since the last build that showed which tests there are. */
final class ChangedSinceFullRun {
    /** Beyond this, only the files of tests are kept. */
    private static final int MOST_PATHS = 2000;

    private final TreeSet<String> paths = new TreeSet<>();

    /** Those whose latest change was to methods, which a deletion has none of. */
    private final TreeSet<String> edited = new TreeSet<>();

    private boolean allKnown = true;

    void add(Build build) {
        allKnown &= build.changedFiles().isPresent();
        build.changedFiles().ifPresent(paths::addAll);
        build.changedFiles().ifPresent(changed -> changed.forEach(edited::remove));
        build.commits().stream().flatMap(commit -> commit.files().stream()).forEach(file -> {
            if (file.methods().isEmpty()) {
                edited.remove(file.path());
            } else {
                edited.add(file.path());
            }
        });
        if (paths.size() > MOST_PATHS) {
            paths.removeIf(path -> !TestRemovals.isTestCode(path));
        }
        edited.retainAll(paths);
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

    boolean surelyNone() {
        return allKnown && paths.isEmpty();
    }
}
