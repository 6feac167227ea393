package io.fixdetect.model;

import java.util.List;
import java.util.Optional;

/**
 * The changes that may be behind a step in an issue's rate. Each list has the likeliest few, best first.
 *
 * @param step which one that is. The range and the commits all lie where such a step can be
 * @param firstBuild the start of the range of builds that holds the change, at the confidence of the {@link Settings}
 * @param lastBuild the end of that range, included
 * @param mayBeEarlier whether the range has no real start, because the tests were not seen to pass for long enough
 * @param known whether the evidence singles out the first of the commits
 */
public record Blame(
        Step step,
        String firstBuild,
        String lastBuild,
        boolean mayBeEarlier,
        boolean known,
        List<Suspect> commits,
        List<Suspect> files,
        List<Suspect> methods) {
    /** What happened to the issue. */
    public enum Step {
        /** It began, no later than its first failure. */
        BEGAN,
        /** It came back after a fix: later than its last failure before that, and no later than the one that reopened it. */
        CAME_BACK,
        /** Its rate rose after it had begun or come back. */
        GOT_WORSE,
        /** It began or came back, or it got worse: the runs do not tell on which side of that failure its rate rose. */
        BEGAN_OR_GOT_WORSE,
        /** Its rate dropped, and it has failed since. */
        IMPROVED,
        /** It stopped, or seems to have, after its last failure. */
        STOPPED
    }

    public Blame {
        commits = List.copyOf(commits);
        files = List.copyOf(files);
        methods = List.copyOf(methods);
    }

    /** The commit that did it, or empty if that is not known. */
    public Optional<Suspect> culprit() {
        return known ? Optional.of(commits.get(0)) : Optional.empty();
    }
}
