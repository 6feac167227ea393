package io.fixdetect.history;

import static io.fixdetect.parameters.IssueParameters.LONGEST_OUTAGE_AFTER_CHANGE;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outage;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.Symptoms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The outages of the main branch. */
public final class Outages {
    /** Enough failures to find the commonest symptom. */
    private static final int SAMPLE = 50;

    private final List<Outage> all = new ArrayList<>();

    /** Of the latest outage. */
    private boolean followsChange;

    /** For the builds in which an outage became a break, by index, the build in which it began. */
    private final TreeMap<Integer, Integer> breakStarts = new TreeMap<>();

    /** Whether the next build's failures count as a break, if the outage goes on. */
    public boolean hasLasted() {
        return isOngoing() && followsChange && all.get(all.size() - 1).builds() >= LONGEST_OUTAGE_AFTER_CHANGE;
    }

    private boolean isOngoing() {
        return !all.isEmpty() && all.get(all.size() - 1).ongoing();
    }

    /** The ongoing outage has turned out to be a break in the build at some index. */
    public void turnIntoBreak(int build) {
        breakStarts.put(build, build - all.remove(all.size() - 1).builds());
    }

    /** The build in which the failures began that were first counted in the given one. */
    public int startOf(int build) {
        return breakStarts.getOrDefault(build, build);
    }

    public List<Outage> all() {
        return all;
    }

    public void add(String build, List<ShardResults> down, boolean changesCode) {
        int failed = down.stream().mapToInt(part -> part.troubled().size()).sum();
        if (isOngoing()) {
            Outage last = all.remove(all.size() - 1);
            all.add(new Outage(
                    last.firstBuild(),
                    down.isEmpty() ? last.lastBuild() : build,
                    last.builds() + (down.isEmpty() ? 0 : 1),
                    Math.max(last.failedTests(), failed),
                    last.title(),
                    !down.isEmpty()));
        } else if (!down.isEmpty()) {
            all.add(new Outage(build, build, 1, failed, commonestTitle(down), true));
            followsChange = changesCode;
        }
    }

    private static String commonestTitle(List<ShardResults> down) {
        Map<String, List<Symptom>> byKey = new LinkedHashMap<>();
        down.stream()
                .flatMap(part -> part.troubled().stream())
                .limit(SAMPLE)
                .map(run -> Symptoms.of(run.test(), firstFailure(run)))
                .forEach(symptom -> byKey.computeIfAbsent(symptom.key(), unused -> new ArrayList<>())
                        .add(symptom));
        return byKey.values().stream()
                .max(Comparator.comparingInt(List::size))
                .filter(alike -> alike.size() > 1)
                .map(alike -> alike.get(0).title())
                .orElse("no common symptom");
    }

    private static Failure firstFailure(TestRun run) {
        return run.attempts().stream()
                .filter(attempt -> attempt.outcome().isFailure())
                .map(Attempt::failure)
                .findFirst()
                .orElseThrow();
    }
}
