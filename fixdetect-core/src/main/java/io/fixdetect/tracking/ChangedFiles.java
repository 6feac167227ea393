package io.fixdetect.tracking;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.model.Suspect.Overlap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a build changed, and how much that says about a fix of some issue. */
final class ChangedFiles {
    /** A change of more files than this was probably not made for the sake of one of them. */
    static final int MOST_FILES_WHEN_AIMED = 3;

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
    Cue background() {
        return background;
    }

    /** Whether more than documents changed, as far as that is known. */
    boolean changesCode() {
        return paths.isEmpty() ? otherCommit : paths.stream().anyMatch(path -> !path.isDocument());
    }

    List<ChangedPath> paths() {
        return paths;
    }

    Cue cueFor(Supplier<Clues> clues) {
        Overlap overlap = Overlap.NONE;
        for (ChangedPath path : paths) {
            overlap = Clues.greater(overlap, clues.get().overlapWith(path));
        }
        if (overlap.compareTo(Overlap.TRACE) < 0) {
            return background;
        }
        if (paths.size() > MOST_FILES_WHEN_AIMED) {
            return Cue.IN_PASSING;
        }
        return overlap == Overlap.TEST ? Cue.AIMED_AT_TEST : Cue.AIMED_AT_TRACE;
    }
}
