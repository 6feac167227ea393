package io.fixdetect.action.ticket;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** What tickets need of GitHub or Jira, for one call. A failure is a {@link io.fixdetect.action.http.DeliveryException}. */
public interface TicketSystem {
    /** Every ticket that is opened from here gets it. */
    String LABEL = "fixdetect";

    /** How a ticket stands. */
    enum Status {
        OPEN,
        DONE,
        /** Closed as not planned, or as a duplicate. */
        DECLINED,
        /** Deleted, or hidden from this user. */
        GONE
    }

    /**
     * A ticket where it is now, which changes if it is moved.
     *
     * @param key what the system's API calls it
     * @param url its page
     */
    record Ticket(String key, String url, Status status) {}

    /** The keys of the open tickets that have the label. It saves reading each, and may be out of date. */
    Set<String> openKeys();

    /** The key of the ticket behind a link, if that leads into the place where tickets are opened. */
    Optional<String> keyOf(String url);

    /** Empty if it is gone. */
    Optional<Ticket> read(String key);

    /** Looks for a marked ticket in the cheap way, which may miss one that is new. */
    Optional<Ticket> search(String mark);

    /** Looks for a marked ticket that was perhaps opened after some time, and does not miss it. */
    Optional<Ticket> find(String mark, Instant after);

    Ticket open(String mark, String title, Message description);

    /** The text of a comment, with a mark in it. */
    String render(String mark, Message message);

    boolean hasComment(String key, String mark);

    void comment(String key, String text);

    /** Closes or reopens a ticket. Doing so twice does no harm. */
    void change(String key, Status status);
}
