package io.fixdetect.cli.history;

import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.values.TypedTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Reads when a mute ends. */
final class Expiry {
    private Expiry() {}

    static Instant parse(String text, Instant now) {
        if (text.equals("now")) {
            return now.truncatedTo(ChronoUnit.SECONDS);
        }
        Instant end = TypedTime.after(now, text)
                .orElseThrow(() -> new UsageException(
                        "'" + text + "' is no expiry; use 12h, 14d, 2w, 2031-05-01 or 2031-05-01T12:00:00Z"));
        if (!end.isAfter(now)) {
            throw new UsageException(text + " is not in the future; to end a mute, use --until now");
        }
        return end;
    }
}
