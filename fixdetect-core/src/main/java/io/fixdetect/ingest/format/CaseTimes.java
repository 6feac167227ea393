package io.fixdetect.ingest.format;

import io.fixdetect.ingest.values.Numbers;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Reads a case's time as {@link Numbers#seconds} does. Most are like {@code 0.012}, and each of those is parsed once. */
final class CaseTimes {
    private static final int DECIMALS = 3;
    private static final AtomicReferenceArray<Optional<Duration>> BY_MILLIS = new AtomicReferenceArray<>(10_000);

    private CaseTimes() {}

    static Optional<Duration> parse(String text) {
        int millis = millisOf(text);
        if (millis < 0) {
            return Numbers.seconds(text);
        }
        Optional<Duration> known = BY_MILLIS.get(millis);
        if (known == null) {
            known = Numbers.seconds(text);
            BY_MILLIS.set(millis, known);
        }
        return known;
    }

    /** Negative unless the text is one digit, a point and up to three decimals. */
    private static int millisOf(String text) {
        if (text.length() < 2 || text.length() > 2 + DECIMALS || text.charAt(1) != '.') {
            return -1;
        }
        int millis = 0;
        for (int i = 0; i < 2 + DECIMALS; i += i == 0 ? 2 : 1) {
            int digit = i < text.length() ? text.charAt(i) - '0' : 0;
            if (digit < 0 || digit > 9) {
                return -1;
            }
            millis = 10 * millis + digit;
        }
        return millis;
    }
}
