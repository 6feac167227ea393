package io.fixdetect.model;

import java.util.List;
import java.util.Optional;

/**
 * The crashes of one symptom, as they stand at the end of a stream. Periods go by their {@link CrashPeriod#name()}.
 *
 * @param frames the project's own frames in its first crash, innermost first
 * @param rate from its first period on
 * @param quietExposure that since its last crash
 * @param confidence the probability that it is fixed
 * @param exposureNeeded an estimate of how much more without a crash would confirm a fix; infinite if out of reach
 * @param events every change of state, oldest first, with the period in the place of a build
 */
public record CrashIssue(
        String id,
        String title,
        List<String> frames,
        State state,
        Rate rate,
        String firstPeriod,
        String lastPeriod,
        double quietExposure,
        double confidence,
        double exposureNeeded,
        Optional<Change> change,
        List<Event> events) {

    /**
     * A fix that is confirmed or being confirmed, or else the latest confirmed step in the rate.
     *
     * @param period the likeliest first one after it
     */
    public record Change(ChangePoint.Kind kind, String period, Rate before, Rate after) {}

    public CrashIssue {
        frames = List.copyOf(frames);
        events = List.copyOf(events);
    }
}
