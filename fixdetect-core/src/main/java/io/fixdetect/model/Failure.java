package io.fixdetect.model;

import static java.util.Objects.requireNonNull;

/** What a report says about a failed attempt. A part that the report leaves out is the empty string. */
public record Failure(String type, String message, String trace) {
    /** A failure about which nothing is known. */
    public static final Failure UNKNOWN = new Failure("", "", "");

    public Failure {
        requireNonNull(type, "type");
        requireNonNull(message, "message");
        requireNonNull(trace, "trace");
    }
}
