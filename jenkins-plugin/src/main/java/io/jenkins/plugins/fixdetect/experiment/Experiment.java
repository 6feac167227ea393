package io.jenkins.plugins.fixdetect.experiment;

import java.util.Locale;
import java.util.UUID;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * A verification or bisection of one issue. The job's folder keeps the latest of each kind; what they find is in the history.
 *
 * @param token tells it from an earlier or later one
 * @param commit the one with the fix, or one with the failure
 * @param claim the build whose claim of a fix it answers, or the empty string
 * @param goodCommit for a bisection, one from before the failure as far as the history knows
 * @param looksFurtherBack whether the search starts before that commit, which may have the failure too
 * @param timesPutBack how often it has given its executor to an ordinary build
 * @param result empty until it has ended
 */
@Restricted(NoExternalUse.class)
public record Experiment(
        String token,
        Kind kind,
        String issue,
        String commit,
        String claim,
        String goodCommit,
        boolean looksFurtherBack,
        String cause,
        int timesPutBack,
        String result) {
    static final String CANCELLED = "It was cancelled.";

    public enum Kind {
        VERIFY("Verification"),
        BISECT("Search for the commit");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        /** As in addresses and file names. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Experiment verification(String issue, String commit, String claim, String cause) {
        return new Experiment(UUID.randomUUID().toString(), Kind.VERIFY, issue, commit, claim, "", false, cause, 0, "");
    }

    static Experiment bisection(String issue, String bad, String good, boolean looksFurtherBack, String cause) {
        return new Experiment(
                UUID.randomUUID().toString(), Kind.BISECT, issue, bad, "", good, looksFurtherBack, cause, 0, "");
    }

    public boolean hasEnded() {
        return !result.isEmpty();
    }

    Experiment endedWith(String text) {
        return new Experiment(
                token, kind, issue, commit, claim, goodCommit, looksFurtherBack, cause, timesPutBack, text);
    }

    Experiment putBack() {
        return new Experiment(
                token, kind, issue, commit, claim, goodCommit, looksFurtherBack, cause, timesPutBack + 1, "");
    }

    /** For a bisection that has found the failure in the given commit too, so that the next starts before that. */
    Experiment withFailureIn(String oldest) {
        return new Experiment(token, kind, issue, commit, claim, oldest, true, cause, timesPutBack, result);
    }
}
