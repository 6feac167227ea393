package io.fixdetect.tracking;

import io.fixdetect.model.Build;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** The files that were changed since the last build that showed which tests there are. */
final class PendingChanges {
    /** Beyond this, only the files of tests are kept. */
    private static final int MOST_PATHS = 2000;

    private final Set<String> paths = new TreeSet<>();
    private boolean allKnown = true;

    void add(Build build) {
        allKnown &= build.changedFiles().isPresent();
        build.changedFiles().ifPresent(paths::addAll);
        if (paths.size() > MOST_PATHS) {
            paths.removeIf(path -> !TestRemovals.isTestCode(path));
        }
    }

    Collection<String> paths() {
        return paths;
    }

    boolean surelyNone() {
        return allKnown && paths.isEmpty();
    }

    void writeTo(DataOutput out) throws IOException {
        Wire.writeTexts(out, paths);
        out.writeBoolean(allKnown);
    }

    static PendingChanges readFrom(DataInput in) throws IOException {
        PendingChanges read = new PendingChanges();
        read.paths.addAll(Wire.readTexts(in));
        read.allKnown = in.readBoolean();
        return read;
    }
}
