package io.fixdetect.action.ticket;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import io.fixdetect.model.State;
import java.util.List;

/** What the store remembers of a ticket. Each write to a ticket is noted here before it is made, and again afterwards. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class TicketNote {
    /** Whether the ticket is open and, if not, why. */
    enum Phase {
        OPEN(TicketSystem.Status.OPEN),
        FIXED(TicketSystem.Status.DONE),
        /** A person has closed it as done, and the builds have yet to decide. */
        CLAIMED(TicketSystem.Status.DONE),
        /** A person has closed it as something else. */
        DECLINED(TicketSystem.Status.DECLINED),
        /** Its issue was withdrawn, or has another ticket. */
        DROPPED(TicketSystem.Status.DECLINED),
        GONE(TicketSystem.Status.GONE);

        final TicketSystem.Status status;

        Phase(TicketSystem.Status status) {
            this.status = status;
        }
    }

    /** The note's own name and, for a ticket that was opened from here, the mark by which it can be found. */
    String mark = "";

    /** Whether a person opened the ticket and linked it. */
    boolean adopted;

    String issue = "";

    /** Empty until the ticket is known to exist. */
    String key = "";

    String url = "";
    Phase phase = Phase.OPEN;

    /** When the phase began, in milliseconds. */
    long since;

    /** The issue's state at that time. */
    State state = State.OPEN;

    /** Each job's last failed build at that time. */
    List<String> failures = List.of();

    /** A comment that may not have been made yet, and its mark. */
    String comment = "";

    String commentMark = "";

    /** Whether the ticket may yet have to be closed or reopened to fit the phase. */
    boolean changing;
}
