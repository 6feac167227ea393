package io.fixdetect.ingest.values;

import io.fixdetect.model.Outcome;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The usual spellings of an outcome. 0, 1, true and false are not among them: data sets use them both ways round. */
public final class Outcomes {
    private static final Pattern SEPARATORS = Pattern.compile("[\\h_-]");
    private static final Map<String, Outcome> BY_SPELLING = new HashMap<>();

    static {
        spell(
                Outcome.PASS,
                "pass",
                "passed",
                "passing",
                "ok",
                "success",
                "successful",
                "succeeded",
                "fixed",
                "xpass",
                "xpassed");
        spell(Outcome.FAIL, "fail", "failed", "failing", "failure", "notok", "nok", "ko", "regression");
        spell(Outcome.ERROR, "error", "errored", "err", "broken", "crash", "crashed", "timeout", "timedout");
        spell(Outcome.SKIP, "skip", "skipped", "ignore", "ignored", "disabled", "aborted", "cancelled", "canceled");
        spell(
                Outcome.SKIP,
                "pending",
                "todo",
                "notrun",
                "notexecuted",
                "untested",
                "suppressed",
                "inconclusive",
                "xfail",
                "xfailed");
    }

    private Outcomes() {}

    public static Optional<Outcome> parse(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Outcome outcome = BY_SPELLING.get(text.toLowerCase(Locale.ROOT));
        if (outcome == null) {
            outcome = BY_SPELLING.get(SEPARATORS.matcher(text).replaceAll("").toLowerCase(Locale.ROOT));
        }
        return Optional.ofNullable(outcome);
    }

    private static void spell(Outcome outcome, String... spellings) {
        for (String spelling : spellings) {
            BY_SPELLING.put(spelling, outcome);
        }
    }
}
