package io.fixdetect.ingest;

import static java.util.Objects.requireNonNull;

/**
 * A fault in the input that did not stop the reading.
 *
 * @param source the file or folder; {@code outer.zip!/inner.xml} for one inside a zip
 * @param line counted from 1, or 0 if there is none
 */
public record Warning(String source, int line, String message) {
    public Warning {
        requireNonNull(source, "source");
        requireNonNull(message, "message");
        if (line < 0) {
            throw new IllegalArgumentException("a line number must not be negative: " + line);
        }
    }

    @Override
    public String toString() {
        return source + (line == 0 ? "" : ":" + line) + ": " + message;
    }
}
