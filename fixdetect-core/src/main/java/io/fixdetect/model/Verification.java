package io.fixdetect.model;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What came of rerunning an issue's tests to check a fix.
 *
 * @param after the runs of the code that is said to hold the fix
 * @param before the runs of the control or, without one, those of the issue's history
 * @param detail what cut the runs short or limits their meaning, or the empty string
 */
public record Verification(
        Verdict verdict, Tally after, Tally before, double confidence, Code code, String detail, Instant time) {

    /**
     * Starts the detail of a refutation by a failure that is not the issue's. Stores hold these words.
     *
     * @hidden
     */
    @Internal
    public static final String OTHER_FAILURE = "it now fails in another way: ";

    /**
     * In the detail if some of the issue's tests were left out. Stores hold these words.
     *
     * @hidden
     */
    @Internal
    public static final String OTHER_TESTS = "the tests watched were ";

    /** How a verification ended. */
    public enum Verdict {
        CONFIRMED,
        /** The tests failed again. */
        REFUTED,
        /** The runs that were allowed did not decide it, or there was no code without the fix to compare with. */
        INCONCLUSIVE,
        /** The tests were skipped or missing, or did not finish. */
        NOT_RUN
    }

    /**
     * What was run.
     *
     * @param commit empty if it is not known
     * @param modified whether changes that are not committed came on top of that
     * @param control the commit without the fix that was run in turn with it, or the empty string
     * @param againstParent whether the control is known to be that commit's first parent
     */
    public record Code(String commit, boolean modified, String control, boolean againstParent) {
        public Code(String commit, boolean modified, String control) {
            this(commit, modified, control, false);
        }
    }

    /** Whether the code without the fix was run too. */
    public boolean isControlled() {
        return !code.control.isEmpty();
    }

    /**
     * Whether it ended with the issue's own failure, and not with one that the machine may have caused.
     *
     * @hidden
     */
    @Internal
    public boolean showedTheIssue() {
        return verdict == Verdict.REFUTED && !detail.startsWith(OTHER_FAILURE);
    }

    /**
     * Whether it compared committed code with a control, in all of the issue's tests.
     *
     * @hidden
     */
    @Internal
    public boolean canProveFix() {
        return isControlled() && !code.modified && !detail.contains(OTHER_TESTS);
    }

    /**
     * The commits on which the issue occurred.
     *
     * @hidden
     */
    @Internal
    public List<String> failedCommits() {
        return Stream.of(showedTheIssue() && !code.modified ? code.commit : "", before.failed() > 0 ? code.control : "")
                .filter(commit -> !commit.isEmpty())
                .toList();
    }
}
