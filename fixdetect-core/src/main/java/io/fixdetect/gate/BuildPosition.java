package io.fixdetect.gate;

import static io.fixdetect.parameters.GateParameters.USUAL_BRANCH_AGE;

import io.fixdetect.history.CommitGraph;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.model.Build;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a build stands beside the main branch.
 *
 * @param sideBranch empty for a build of the main one
 * @param index that which the build has if it is of the main branch
 * @param code the commit that tells which fixes and tests it has
 * @param fork for a side branch, the index of the main build that it starts from, if that is known
 */
record BuildPosition(Optional<String> sideBranch, int index, int code, OptionalInt fork, MainBuilds builds) {
    static BuildPosition of(Build facts, int commit, Optional<String> sideBranch, MainHistory history) {
        // The commits between a branch's base and its own were never built, so their parents are not known.
        int code = facts.base()
                .map(history.commits()::find)
                .filter(base -> sideBranch.isPresent() && base != CommitGraph.UNKNOWN)
                .orElse(commit);
        MainBuilds builds = history.builds();
        return new BuildPosition(
                sideBranch,
                builds.latest() + 1,
                code,
                sideBranch.isPresent() ? builds.forkOf(code) : OptionalInt.empty(),
                builds);
    }

    boolean isMain() {
        return sideBranch.isEmpty();
    }

    /** The main build that it is or starts from. A branch that does not say is taken to start from the latest. */
    int onMain() {
        return isMain() ? index : fork.orElse(index - 1);
    }

    boolean lacks(int main) {
        return builds.lacks(code, main);
    }

    boolean hasCodeOf(int main) {
        return isMain() ? !lacks(main) : main <= fork.orElse(Math.max(0, index - 1 - USUAL_BRANCH_AGE));
    }

    boolean surelyHasCodeOf(int main) {
        return hasCodeOf(main) && (isMain() || fork.isPresent());
    }
}
