package io.fixdetect.issue;

import static java.util.Objects.requireNonNull;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Sums up the decisions about one issue. Of two that conflict the later wins, but a merge takes nothing from the survivor. */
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
        Optional<Decision.Mute> muted =
                inForce(issue, decisions, Decision.Mute.class, mute -> now.isBefore(mute.until()));
        Pollution pollution = null;
        List<String> notes = new ArrayList<>();
        List<Verification> verifications = new ArrayList<>();
        for (StoredDecision stored : decisions) {
            Decision decision = stored.decision();
            if (decision instanceof Decision.Polluted polluted) {
                pollution = polluted.pollution();
            } else if (decision instanceof Decision.Note note) {
                notes.add(note.text());
            } else if (decision instanceof Decision.Verify verify) {
                verifications.add(verify.verification());
            }
        }
        boolean claimed = decisions.stream().anyMatch(stored -> stored.decision() instanceof Decision.ClaimFix);
        return new Triage(
                inForce(
                                issue,
                                decisions,
                                Decision.Assign.class,
                                assign -> !assign.assignee().isEmpty())
                        .map(Decision.Assign::assignee),
                inForce(
                                issue,
                                decisions,
                                Decision.Link.class,
                                link -> !link.url().isEmpty())
                        .map(Decision.Link::url),
                notes,
                muted.map(Decision.Mute::until),
                issue.claim().or(() -> claimed ? Optional.of(Triage.ClaimStatus.WAITING) : Optional.empty()),
                verifications,
                formerIds,
                Optional.ofNullable(pollution),
                muted.map(Decision.Mute::by).filter(text -> !text.isEmpty()),
                muted.map(Decision.Mute::reason).filter(text -> !text.isEmpty()));
    }

    /** The issue's own latest decision of a kind or, if that sets nothing, one of an issue that it has taken in. */
    private static <D extends Decision> Optional<D> inForce(
            TrackedIssue issue, List<StoredDecision> decisions, Class<D> kind, Predicate<D> sets) {
        Map<String, D> byIssue = new LinkedHashMap<>();
        for (StoredDecision stored : decisions) {
            String about = stored.anchors().get(0).issue();
            if (stored.decision() instanceof Decision.Merge && byIssue.containsKey(about)) {
                byIssue.putIfAbsent(stored.anchors().get(1).issue(), requireNonNull(byIssue.remove(about)));
            } else if (kind.isInstance(stored.decision())) {
                D decision = kind.cast(stored.decision());
                byIssue.remove(about);
                if (sets.test(decision)) {
                    byIssue.put(about, decision);
                } else if (about.equals(issue.id())) {
                    byIssue.clear();
                }
            }
        }
        return Optional.ofNullable(byIssue.get(issue.id()))
                .or(() -> byIssue.values().stream().reduce((earlier, later) -> later));
    }
}
