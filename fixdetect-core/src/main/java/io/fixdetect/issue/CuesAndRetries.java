package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Weakening;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The few builds in which a change touched an issue or its test was retried or rerun, kept to weigh its runs again. */
public final class CuesAndRetries {
    private final TreeMap<Integer, Cue> cues = new TreeMap<>();
    private final TreeMap<Integer, Retries> retries = new TreeMap<>();

    private final TreeMap<Integer, Weakening> weakenings = new TreeMap<>();

    /** From the build that weakened the test to the one that restored it. */
    private final TreeMap<Integer, Integer> weakenedUntil = new TreeMap<>();

    private final RerunLog reruns = new RerunLog();

    public RerunLog reruns() {
        return reruns;
    }

    /** Returns whether the commits take back a weakening that came after the given build. */
    boolean restore(int build, List<Commit> commits, int after) {
        List<Integer> restored = weakenings.tailMap(after, false).entrySet().stream()
                .filter(weakened -> commits.stream()
                        .flatMap(commit -> commit.weakenings().stream())
                        .anyMatch(change -> change.restores(weakened.getValue())))
                .map(Map.Entry::getKey)
                .toList();
        for (int since : restored) {
            weakenings.remove(since);
            weakenedUntil.put(since, build);
        }
        return !restored.isEmpty();
    }

    /** A pass of a test that has since had to be restored showed nothing. */
    public boolean wasWeakenedIn(int build) {
        return weakenedUntil.headMap(build, true).values().stream().anyMatch(until -> until > build);
    }

    void note(int build, Weakening weakening) {
        weakenings.put(build, weakening);
    }

    /** The first after one build, up to and with another. */
    Optional<Weakening> weakeningBetween(int after, int last) {
        return weakenings.subMap(after, false, last, true).values().stream().findFirst();
    }

    /** Returns the build of the first of them. */
    public int acceptWeakeningsAfter(int build) {
        NavigableMap<Integer, Weakening> accepted = weakenings.tailMap(build, false);
        int first = accepted.firstKey();
        accepted.clear();
        return first;
    }

    public void note(int build, Cue cue) {
        if (cue.touchesIssue()) {
            cues.merge(build, cue, Cue::and);
        }
    }

    public void note(int build, Retries after) {
        if (!after.equals(Retries.NONE)) {
            retries.merge(build, after, Retries::milder);
        }
    }

    public void addAll(CuesAndRetries other) {
        other.cues.forEach(this::note);
        other.retries.forEach(this::note);
        weakenings.putAll(other.weakenings);
        weakenedUntil.putAll(other.weakenedUntil);
        reruns.addAll(other.reruns);
    }

    public Cue cueIn(int build, MainBuilds builds) {
        return cues.getOrDefault(build, builds.background(build));
    }

    public Retries retriesIn(int build) {
        return retries.getOrDefault(build, Retries.NONE);
    }

    /** After one build, up to and with another. */
    boolean isClaimedBetween(int after, int last) {
        return cues.subMap(after, false, last, true).containsValue(Cue.CLAIMED);
    }

    public Optional<Integer> latestClaim() {
        return cues.descendingKeySet().stream().filter(this::isClaimedIn).findFirst();
    }

    public boolean isClaimedIn(int build) {
        return cues.get(build) == Cue.CLAIMED;
    }
}
