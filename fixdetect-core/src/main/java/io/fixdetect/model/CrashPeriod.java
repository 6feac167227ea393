package io.fixdetect.model;

import java.util.List;

/**
 * The crashes of one version in one stretch of time, from production or a fuzzer.
 *
 * @param version empty if the stream knows none
 * @param period empty if this is all the time that the version ran
 * @param exposure how much it ran: sessions, executions or hours, in one unit throughout a stream
 */
public record CrashPeriod(String version, String period, double exposure, List<Crash> crashes) {

    /**
     * Crashes that look the same.
     *
     * @param signature what another tool has grouped them by, or the empty string to group them by their failure
     */
    public record Crash(Failure failure, String signature, long count) {
        public Crash {
            if (count < 1) {
                throw new IllegalArgumentException("a crash must have occurred at least once, not " + count + " times");
            }
        }
    }

    public CrashPeriod {
        crashes = List.copyOf(crashes);
        if (version.isBlank() && period.isBlank()) {
            throw new IllegalArgumentException("crashes need a version or a period");
        }
        if (!(exposure >= 0) || Double.isInfinite(exposure) || (exposure == 0 && !crashes.isEmpty())) {
            throw new IllegalArgumentException(
                    "the exposure must be above 0, or 0 without crashes, but is " + exposure);
        }
    }

    /** The version and the period, as far as there are any. */
    public String name() {
        return version.isEmpty() || period.isEmpty() ? version + period : version + " (" + period + ")";
    }
}
