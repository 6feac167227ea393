package io.fixdetect.action;

/** Somewhere that is told of issues. */
public interface Destination {
    /** What a report calls it, such as {@code webhook}. */
    String name();

    /**
     * Sends what it has not had yet.
     *
     * @throws io.fixdetect.action.http.DeliveryException if the rest has to wait for the next call
     */
    void deliver(Round round);
}
