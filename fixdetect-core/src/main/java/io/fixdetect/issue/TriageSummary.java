package io.fixdetect.issue;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Triage;
import io.fixdetect.model.Verification;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sums up the decisions about one issue. Of two that conflict, the later wins. */
public final class TriageSummary {
    private TriageSummary() {}

    /** The decisions about an issue, oldest first. */
    public static List<StoredDecision> about(TrackedIssue issue, IssueIndex index, Decisions all) {
        return issue.symptoms().stream()
                .flatMap(symptom -> all.about(symptom.group()).stream()
                        .filter(resolved -> leadsTo(resolved.places().get(0), symptom, index)))
                .sorted(Comparator.comparingInt(Decisions.Resolved::order))
                .map(Decisions.Resolved::stored)
                .toList();
    }

    private static boolean leadsTo(SymptomInTest place, TrackedSymptom symptom, IssueIndex index) {
        return index.find(place)
                .filter(found -> found.symptom().id().equals(symptom.id()))
                .isPresent();
    }

    public static Triage of(TrackedIssue issue, IssueIndex index, Decisions all, Instant now) {
        List<StoredDecision> decisions = about(issue, index, all);
        List<String> formerIds = issue.symptoms().stream()
                .flatMap(symptom -> all.idsOf(symptom.group()).stream()
                        .filter(id -> index.withId(id).isEmpty()
                                && leadsTo(all.formerly(id).orElseThrow(), symptom, index)))
                .toList();
        String assignee = "";
        String ticket = "";
        Optional<Decision.Mute> muted = Optional.empty();
        Pollution pollution = null;
        List<String> notes = new ArrayList<>();
        List<Verification> verifications = new ArrayList<>();
        for (StoredDecision stored : decisions) {
            Decision decision = stored.decision();
            if (decision instanceof Decision.Assign assign) {
                assignee = assign.assignee();
            } else if (decision instanceof Decision.Link link) {
                ticket = link.url();
            } else if (decision instanceof Decision.Mute mute) {
                muted = Optional.of(mute).filter(latest -> now.isBefore(latest.until()));
            } else if (decision instanceof Decision.Polluted polluted) {
                pollution = polluted.pollution();
            } else if (decision instanceof Decision.Note note) {
                notes.add(note.text());
            } else if (decision instanceof Decision.Verify verify) {
                verifications.add(verify.verification());
            }
        }
        boolean claimed = decisions.stream().anyMatch(stored -> stored.decision() instanceof Decision.ClaimFix);
        return new Triage(
                Optional.of(assignee).filter(text -> !text.isEmpty()),
                Optional.of(ticket).filter(text -> !text.isEmpty()),
                notes,
                muted.map(Decision.Mute::until),
                issue.claim().or(() -> claimed ? Optional.of(Triage.ClaimStatus.WAITING) : Optional.empty()),
                verifications,
                formerIds,
                Optional.ofNullable(pollution),
                muted.map(Decision.Mute::by).filter(text -> !text.isEmpty()),
                muted.map(Decision.Mute::reason).filter(text -> !text.isEmpty()));
    }
}
