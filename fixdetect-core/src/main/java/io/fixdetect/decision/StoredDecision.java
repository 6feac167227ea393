package io.fixdetect.decision;

import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Logged;
import io.fixdetect.model.TestId;
import java.time.Instant;
import java.util.List;

/**
 * A user's decision, tied to recorded failures. Ids change with the rules of grouping; failures do not.
 *
 * @param number rises with every decision
 * @param anchors the first is a failure of the issue that the decision is about and, for a merge, the second one of
 *     the survivor. The rest are of the other symptoms that it moves or concerns; for a rename, all that the test has
 * @param after the id of the latest build when the decision was made
 */
public record StoredDecision(long number, Instant time, Decision decision, List<Anchor> anchors, String after) {
    /**
     * A recorded failure that stands for its symptom.
     *
     * @param issue the id that the symptom had at the time; empty if the decision named no issue
     */
    public record Anchor(String issue, TestId test, Failure failure) {}

    public StoredDecision {
        anchors = List.copyOf(anchors);
    }

    public Logged<Decision> logged() {
        return new Logged<>(number, time, decision);
    }

    /** Whether it changes what is concluded from the builds, rather than only how that is shown. */
    public boolean changesHistory() {
        return decision instanceof Decision.ClaimFix
                || (decision instanceof Decision.Verify verify
                        && (verify.fixingCommit().isPresent()
                                || !verify.verification().failedCommits().isEmpty()))
                || decision instanceof Decision.Link
                || decision instanceof Decision.Merge
                || decision instanceof Decision.Experiment
                || decision instanceof Decision.Split
                || decision instanceof Decision.Rename;
    }
}
