package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.history.MainBuilds;
import java.util.TreeMap;

/** The few builds in which a change touched an issue or its test was retried, kept to weigh its runs again. */
public final class CuesAndRetries {
    private final TreeMap<Integer, Cue> cues = new TreeMap<>();
    private final TreeMap<Integer, Retries> retries = new TreeMap<>();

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
    }

    public Cue cueIn(int build, MainBuilds builds) {
        return cues.getOrDefault(build, builds.background(build));
    }

    public Retries retriesIn(int build) {
        return retries.getOrDefault(build, Retries.NONE);
    }
}
