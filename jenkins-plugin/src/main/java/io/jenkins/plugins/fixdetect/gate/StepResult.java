package io.jenkins.plugins.fixdetect.gate;

import hudson.AbortException;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import io.fixdetect.model.State;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.text.Sentences;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * What came of judging a build.
 *
 * @param passes whether the gate lets it through; true if there is none
 * @param summary of nothing but maps, lists and plain values, which any Pipeline can keep and read
 */
@Restricted(NoExternalUse.class)
public record StepResult(boolean passes, String message, Map<String, Object> summary) {
    /** Reads a list such as {@code new,reopened}. A blank one is no gate. */
    public static Optional<Gate> gate(String failOn) {
        Set<Gate.Condition> conditions = EnumSet.noneOf(Gate.Condition.class);
        for (String word : failOn.isBlank() ? new String[0] : failOn.strip().split("[\\s,]+", -1)) {
            conditions.add(Gate.Condition.parse(word));
        }
        return conditions.isEmpty() ? Optional.empty() : Optional.of(new Gate(conditions));
    }

    /** The same in a build, which ends without a stack trace if the list is wrong. */
    public static Optional<Gate> gateOrAbort(String failOn) throws AbortException {
        try {
            return gate(failOn);
        } catch (IllegalArgumentException e) {
            throw new AbortException("failOn: " + e.getMessage());
        }
    }

    static StepResult of(BuildReview review, Optional<Gate> gate) {
        boolean passes = gate.isEmpty() || gate.get().passes(review);
        Map<String, Object> summary = counts(Optional.of(review), passes);
        summary.putAll(ReviewJson.of(review, gate).toMap());
        return new StepResult(
                passes, gate.map(asked -> Sentences.gate(asked, review)).orElse(""), summary);
    }

    /** A gate that cannot decide does not pass. */
    static StepResult undecided(String problem, Optional<Gate> gate) {
        Map<String, Object> summary = counts(Optional.empty(), gate.isEmpty());
        summary.put("error", problem);
        summary.put("failures", new ArrayList<>());
        summary.put("changes", new ArrayList<>());
        return new StepResult(
                gate.isEmpty(),
                (gate.isEmpty() ? "Cannot judge this build: " : "Gate failed, since it cannot decide: ") + problem,
                summary);
    }

    private static Map<String, Object> counts(Optional<BuildReview> review, boolean passes) {
        List<Verdict> verdicts = review.stream()
                .flatMap(known -> known.findings().stream())
                .map(Finding::verdict)
                .toList();
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("passed", passes);
        summary.put("newFailures", count(verdicts, Verdict.NEW));
        summary.put("broken", count(verdicts, Verdict.BROKEN));
        summary.put("reopened", count(verdicts, Verdict.REOPENED));
        summary.put("newFlakes", count(verdicts, Verdict.NEW_FLAKE));
        summary.put("alreadyBroken", count(verdicts, Verdict.ALREADY_BROKEN));
        summary.put("knownFlaky", count(verdicts, Verdict.KNOWN_FLAKY));
        summary.put("muted", count(verdicts, Verdict.MUTED));
        summary.put("fixed", (int) review.stream()
                .flatMap(known -> known.transitions().stream())
                .filter(change -> change.to() == State.FIXED && !change.endsIssue() && !change.muteEnded())
                .count());
        return summary;
    }

    private static int count(List<Verdict> verdicts, Verdict verdict) {
        return (int) verdicts.stream().filter(verdict::equals).count();
    }
}
