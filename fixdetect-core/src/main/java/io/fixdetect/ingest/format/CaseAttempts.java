package io.fixdetect.ingest.format;

import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.values.ClippedText;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts what a report says about one test case into the order in which it happened. */
public final class CaseAttempts {
    private static final List<Attempt> PASSED = List.of(Attempt.PASSED);
    private static final List<Attempt> SKIPPED = List.of(Attempt.SKIPPED);

    /** Each is made when it is first needed, which for nearly all cases is never. */
    private List<Attempt> flaky = List.of();

    private List<Attempt> reruns = List.of();
    private @Nullable Attempt failure;
    private boolean skipped;

    /** A failed attempt with its text clipped. */
    public static Attempt failed(Outcome outcome, String type, String message, String trace) {
        return new Attempt(
                outcome,
                new Failure(
                        ClippedText.clip(type, InputLimits.KEPT_MESSAGE_CHARS),
                        ClippedText.clip(message, InputLimits.KEPT_MESSAGE_CHARS),
                        ClippedText.clip(trace, InputLimits.KEPT_TRACE_CHARS)));
    }

    /** Shared, since nearly all runs are one of these. */
    public static List<Attempt> passedOrSkipped(boolean skipped) {
        return skipped ? SKIPPED : PASSED;
    }

    /** Only the first counts: further ones are soft assertions or the tear-down of the same attempt. */
    void addFailure(Attempt attempt) {
        if (failure == null) {
            failure = attempt;
        }
    }

    void addFlaky(Attempt attempt) {
        flaky = flaky.isEmpty() ? new ArrayList<>() : flaky;
        flaky.add(attempt);
    }

    void addRerun(Attempt attempt) {
        reruns = reruns.isEmpty() ? new ArrayList<>() : reruns;
        reruns.add(attempt);
    }

    void markSkipped() {
        skipped = true;
    }

    List<Attempt> inOrder() {
        if (failure == null && flaky.isEmpty() && reruns.isEmpty()) {
            return passedOrSkipped(skipped);
        }
        List<Attempt> attempts = new ArrayList<>(flaky);
        if (failure != null) {
            attempts.add(failure);
        }
        attempts.addAll(reruns);
        if (failure == null) {
            attempts.addAll(passedOrSkipped(skipped));
        }
        return attempts;
    }
}
