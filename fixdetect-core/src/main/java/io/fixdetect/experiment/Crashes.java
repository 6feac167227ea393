package io.fixdetect.experiment;

import io.fixdetect.crash.CrashTracker;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The issues of a stream of crashes, and which of them are fixed.
 *
 * @param total all crashes in all exposure
 * @param issues in the order in which they first crashed
 */
public record Crashes(double confidence, int periods, Rate total, List<CrashIssue> issues) {
    public Crashes {
        issues = List.copyOf(issues);
    }

    /**
     * Judges a stream. Its versions are taken one after the other, in the order in which they first appear, so that an old
     * version that still crashes does not refute the fix in a new one.
     *
     * @param periods oldest first
     */
    public static Crashes of(List<CrashPeriod> periods, double confidence) {
        CrashTracker tracker =
                new CrashTracker(Settings.DEFAULT.withConfidence(confidence).confidence());
        Rate total = Rate.NONE;
        for (List<CrashPeriod> version : byVersion(periods).values()) {
            for (CrashPeriod period : version) {
                tracker.add(period);
                long crashes = period.crashes().stream()
                        .mapToLong(CrashPeriod.Crash::count)
                        .sum();
                total = total.plus(new Rate(crashes, period.exposure()));
            }
        }
        return new Crashes(confidence, periods.size(), total, tracker.issues());
    }

    /** The periods of each version, in the order in which they first appear. */
    public static Map<String, List<CrashPeriod>> byVersion(List<CrashPeriod> periods) {
        Map<String, List<CrashPeriod>> versions = new LinkedHashMap<>();
        periods.forEach(period -> versions.computeIfAbsent(period.version(), unused -> new ArrayList<>())
                .add(period));
        return versions;
    }
}
