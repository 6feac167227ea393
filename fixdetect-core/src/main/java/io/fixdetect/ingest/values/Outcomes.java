package io.fixdetect.ingest.values;

import io.fixdetect.model.Outcome;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The usual spellings of an outcome. 0, 1, true and false are not among them: data sets use them both ways round. */
public final class Outcomes {
    private static final Pattern SEPARATORS = Pattern.compile("[\\h_-]");

    private Outcomes() {}

    public static Optional<Outcome> parse(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return ofWord(word).or(() -> ofWord(SEPARATORS.matcher(word).replaceAll("")));
    }

    private static Optional<Outcome> ofWord(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case "pass", "passed", "passing", "ok", "success", "successful", "succeeded" -> Outcome.PASS;
                    case "fixed", "xpass", "xpassed" -> Outcome.PASS;
                    case "fail", "failed", "failing", "failure", "notok", "nok", "ko", "regression" -> Outcome.FAIL;
                    case "error", "errored", "err", "broken", "crash", "crashed", "timeout", "timedout" ->
                        Outcome.ERROR;
                    case "skip", "skipped", "ignore", "ignored", "disabled", "suppressed", "pending", "todo" ->
                        Outcome.SKIP;
                    case "aborted", "cancelled", "canceled", "notrun", "notexecuted", "untested" -> Outcome.SKIP;
                    case "inconclusive", "xfail", "xfailed" -> Outcome.SKIP;
                    default -> null;
                });
    }
}
