package io.fixdetect.crash;

import static io.fixdetect.parameters.IssueParameters.MOST_TEACHING_PER_BUILD;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.symptom.CrashSymptoms;
import io.fixdetect.symptom.IssueIds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Derives the issues of a stream of crashes from its periods, given in order. */
public final class CrashTracker {
    private final double confidence;
    private final CrashSymptoms symptoms = new CrashSymptoms();
    private final Experience experience = new Experience();
    private final Map<String, TrackedCrash> tracked = new LinkedHashMap<>();
    private String version = "";

    public CrashTracker(double confidence) {
        this.confidence = confidence;
    }

    public void add(CrashPeriod period) {
        if (period.exposure() == 0) {
            return;
        }
        Map<String, Long> counts = symptoms.count(period);
        long fresh = counts.keySet().stream()
                .filter(key -> !tracked.containsKey(key))
                .count();
        double weight = Math.min(1, MOST_TEACHING_PER_BUILD / Math.max(1, fresh));
        counts.keySet()
                .forEach(key ->
                        tracked.computeIfAbsent(key, unused -> new TrackedCrash(experience, weight, confidence)));
        Cue cue = cueOf(period.version());
        tracked.forEach((key, issue) -> issue.add(period, counts.getOrDefault(key, 0L), cue));
        experience.endBuild();
        version = period.version();
    }

    /** A release is a large change that may hold the fix. */
    private Cue cueOf(String next) {
        if (next.isEmpty()) {
            return Cue.UNKNOWN;
        }
        return next.equals(version) ? Cue.UNCHANGED : Cue.IN_PASSING;
    }

    public List<CrashIssue> issues() {
        Set<String> ids = new HashSet<>();
        List<CrashIssue> issues = new ArrayList<>();
        tracked.forEach((key, issue) -> {
            String id = IssueIds.of(key, ids::contains);
            ids.add(id);
            issues.add(issue.snapshot(id, symptoms.withKey(key)));
        });
        return issues;
    }
}
