package io.fixdetect.model;

import java.util.Optional;

/**
 * One test's failure in one build, judged against the earlier history of the main branch.
 *
 * @param issue the id of the main branch's issue with this symptom, if there is one
 * @param title of the symptom
 * @param earlier how often this test had shown this symptom in this variant
 */
public record Finding(
        TestId test,
        String variant,
        Verdict verdict,
        boolean passedOnRetry,
        Optional<String> issue,
        String title,
        Tally earlier) {
    /** What the history says of a failure. */
    public enum Verdict {
        /** This test has not failed in this way in this variant before. */
        NEW,
        /** It has, but it is not known to be flaky, or it now fails every time. */
        BROKEN,
        /** Its issue was confirmed as fixed. */
        REOPENED,
        /** This test has flaked in this way in this variant, and still passes at times. */
        KNOWN_FLAKY,
        /** It would be one of the first three, but someone has muted its issue. */
        MUTED
    }

    public Finding withIssue(Optional<String> id) {
        return new Finding(test, variant, verdict, passedOnRetry, id, title, earlier);
    }

    public Finding muted() {
        return new Finding(test, variant, Verdict.MUTED, passedOnRetry, issue, title, earlier);
    }
}
