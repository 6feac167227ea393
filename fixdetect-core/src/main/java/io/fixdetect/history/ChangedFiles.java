package io.fixdetect.history;

import io.fixdetect.changepoint.fix.Cue;
import java.util.List;
import java.util.Optional;

/** What a build changed, and how much that says about a fix of some issue. */
public final class ChangedFiles {

    private final Cue background;
    private final boolean otherCommit;
    private final List<ChangedPath> paths;

    ChangedFiles(Optional<List<String>> given, boolean sameCommit, boolean otherCommit) {
        this.otherCommit = otherCommit;
        paths = given.orElse(List.of()).stream().distinct().map(ChangedPath::of).toList();
        if (!paths.isEmpty()) {
            background = Cue.ELSEWHERE;
        } else {
            background = sameCommit || (given.isPresent() && !otherCommit) ? Cue.UNCHANGED : Cue.UNKNOWN;
        }
    }

    /** The cue for an issue that none of the files has to do with. */
    public Cue background() {
        return background;
    }

    /** Whether more than documents changed, as far as that is known. */
    public boolean changesCode() {
        return paths.isEmpty() ? otherCommit : paths.stream().anyMatch(path -> !path.isDocument());
    }

    public List<ChangedPath> paths() {
        return paths;
    }
}
