package io.fixdetect.action.http;

import java.io.Serial;
import java.time.Duration;

/** A request has failed. The message is a whole sentence for the user, and holds no token or address. */
public final class DeliveryException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    /** What is known of a failed request. */
    public enum Kind {
        /** It was not carried out, but other requests may be. */
        REFUSED,
        /** It was not carried out, and no other will be for now. */
        UNAVAILABLE,
        /** It may have been carried out. */
        UNSURE
    }

    private final Kind kind;
    private final int status;
    private final Duration retryAfter;

    public DeliveryException(Kind kind, String message) {
        this(kind, message, 0, Duration.ZERO);
    }

    DeliveryException(Kind kind, String message, int status, Duration retryAfter) {
        super(message);
        this.kind = kind;
        this.status = status;
        this.retryAfter = retryAfter;
    }

    /** The same with a further sentence on what to do, if the answer had the given status. */
    public DeliveryException advising(int ifStatus, String advice) {
        return status == ifStatus ? new DeliveryException(kind, getMessage() + " " + advice, status, retryAfter) : this;
    }

    public Kind kind() {
        return kind;
    }

    /** That of the answer, or 0 if there was none. */
    public int status() {
        return status;
    }

    /** Whether what was asked for is deleted, or hidden from this user. */
    public boolean isGone() {
        return status == 404 || status == 410;
    }

    /** How long the service has asked to be left alone. */
    public Duration retryAfter() {
        return retryAfter;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
