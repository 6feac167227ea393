package io.fixdetect.action.ticket;

import io.fixdetect.action.ticket.TicketNote.Phase;
import io.fixdetect.action.ticket.TicketSystem.Status;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.Optional;

/**
 * The step that brings a ticket and its issue into line. It follows from how both stand now, so it does not matter how many
 * events have passed since the last call.
 *
 * @param reason ends the sentence that reports it
 */
record Move(Phase to, String reason, Optional<Message> comment) {
    private Move(Phase to, String reason, Message comment) {
        this(to, reason, Optional.of(comment));
    }

    static Move withdrawn() {
        return new Move(
                Phase.DROPPED,
                "its issue was withdrawn",
                new Message().ours("This has turned out to be no issue of its own, as when its builds were outages."));
    }

    static Move replacedBy(String url) {
        return new Move(
                Phase.DROPPED,
                "its issue has another ticket",
                new Message()
                        .ours("These failures now belong to another ticket.")
                        .link("Open that ticket", Optional.of(url)));
    }

    /** Takes whether the issue has failed since the note's phase began and, after a claim, whether that refutes it. */
    static Optional<Move> of(TicketNote note, Status status, Issue issue, boolean failedAgain) {
        return ofPerson(note, status, issue).or(() -> ofEvidence(note, issue, failedAgain));
    }

    private static Optional<Move> ofPerson(TicketNote note, Status status, Issue issue) {
        boolean closedByEvidence = note.phase == Phase.FIXED || note.phase == Phase.DROPPED;
        if (status == note.phase.status || (closedByEvidence && (status == Status.DONE || status == Status.DECLINED))) {
            return Optional.empty();
        }
        return Optional.of(
                switch (status) {
                    case GONE ->
                        new Move(
                                Phase.GONE,
                                "it is deleted or hidden. No other is opened, but 'fixdetect link' can name one",
                                Optional.empty());
                    case OPEN -> new Move(Phase.OPEN, "a person has reopened it", Optional.empty());
                    case DECLINED -> new Move(Phase.DECLINED, "a person has closed it without a fix", Optional.empty());
                    case DONE ->
                        issue.state() == State.FIXED
                                ? confirmed(issue)
                                : new Move(
                                        Phase.CLAIMED,
                                        "a person has closed it, which claims a fix",
                                        new Message()
                                                .ours(
                                                        issue.state() == State.WEAKENED
                                                                ? "Closing this ticket accepts the change to the test as the fix."
                                                                : "Closing this ticket claims a fix. The next builds will confirm or refute that here."));
                });
    }

    private static Optional<Move> ofEvidence(TicketNote note, Issue issue, boolean failedAgain) {
        State state = issue.state();
        boolean changed = state != note.state;
        if (state == State.FIXED) {
            // A person who has reopened the ticket of a fixed issue is not overruled by the same evidence.
            return note.phase == Phase.OPEN && (changed || failedAgain)
                    ? Optional.of(new Move(
                            Phase.FIXED, "its issue is fixed", TicketText.fixed("The fix is confirmed.", issue)))
                    : Optional.of(note)
                            .filter(claimed -> claimed.phase == Phase.CLAIMED)
                            .map(claimed -> confirmed(issue));
        }
        boolean closedAsFixed = note.phase == Phase.FIXED || note.phase == Phase.CLAIMED;
        if (state == State.WEAKENED && changed && (closedAsFixed || note.phase == Phase.OPEN)) {
            return Optional.of(new Move(
                    Phase.OPEN,
                    "its test was weakened",
                    TicketText.quiet(
                            "The failures have stopped, but only because the test was weakened. Closing this ticket accepts that as the fix.",
                            issue)));
        }
        if (note.phase == Phase.CLAIMED && failedAgain) {
            return Optional.of(new Move(
                    Phase.OPEN,
                    "the claimed fix is refuted",
                    TicketText.failing(
                            "The fix is refuted, since this has failed again after the ticket was closed.", issue)));
        }
        if ((note.phase == Phase.FIXED || (note.phase == Phase.OPEN && note.state == State.FIXED))
                && (state.isFailing() || failedAgain)) {
            return Optional.of(
                    new Move(Phase.OPEN, "its issue is back", TicketText.failing("This is failing again.", issue)));
        }
        if (note.phase == Phase.DROPPED && state.isFailing()) {
            return Optional.of(new Move(
                    Phase.OPEN,
                    "its issue stands by itself again",
                    TicketText.failing("This is an issue of its own again.", issue)));
        }
        if ((state == State.NOT_RUN || state == State.DORMANT)
                && changed
                && (note.phase == Phase.OPEN || note.phase == Phase.CLAIMED)) {
            return Optional.of(new Move(
                    note.phase,
                    "the builds cannot confirm a fix",
                    TicketText.quiet("This no longer fails, but the builds cannot confirm a fix.", issue)));
        }
        return Optional.empty();
    }

    private static Move confirmed(Issue issue) {
        return new Move(Phase.FIXED, "the claimed fix is confirmed", TicketText.fixed("The fix is confirmed.", issue));
    }
}
