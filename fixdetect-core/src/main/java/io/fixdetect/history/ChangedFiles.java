package io.fixdetect.history;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.model.Commit;
import java.util.List;
import java.util.Optional;

/** What a build changed, and how much that says about a fix of some issue. */
public final class ChangedFiles {

    private final Cue background;
    private final boolean otherCommit;
    private final List<ChangedPath> paths;

    private final List<Commit> commits;
    private final List<CommitClaim> claims;

    /** Takes only the commits that the main branch has not built before. */
    ChangedFiles(Optional<List<String>> given, List<Commit> commits, boolean sameCommit, boolean otherCommit) {
        this.commits = commits;
        claims = commits.stream().map(CommitClaim::of).toList();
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

    public List<Commit> commits() {
        return commits;
    }

    public List<CommitClaim> claims() {
        return claims;
    }
}
