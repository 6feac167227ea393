package io.fixdetect.tracking;

import io.fixdetect.model.Decision;
import io.fixdetect.model.Triage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sums up the decisions about one issue. Of two that conflict, the later wins. */
final class Triages {
    private Triages() {}

    static Triage of(TrackedIssue issue, Rulings all, Instant now) {
        List<Ruling> rulings = all.about(issue.group());
        List<String> formerIds = all.idsOf(issue.group()).stream()
                .filter(id -> !id.equals(issue.id()))
                .toList();
        String assignee = "";
        String ticket = "";
        Instant mutedUntil = now;
        List<String> notes = new ArrayList<>();
        for (Ruling ruling : rulings) {
            Decision decision = ruling.decision();
            if (decision instanceof Decision.Assign assign) {
                assignee = assign.assignee();
            } else if (decision instanceof Decision.Link link) {
                ticket = link.url();
            } else if (decision instanceof Decision.Mute mute) {
                mutedUntil = mute.until();
            } else if (decision instanceof Decision.Note note) {
                notes.add(note.text());
            }
        }
        boolean claimed = rulings.stream().anyMatch(ruling -> ruling.decision() instanceof Decision.ClaimFix);
        return new Triage(
                Optional.of(assignee).filter(text -> !text.isEmpty()),
                Optional.of(ticket).filter(text -> !text.isEmpty()),
                notes,
                Optional.of(mutedUntil).filter(now::isBefore),
                issue.claim().or(() -> claimed ? Optional.of(Triage.ClaimStatus.WAITING) : Optional.empty()),
                formerIds);
    }
}
