package io.fixdetect.issue;

import io.fixdetect.model.Commit;
import io.fixdetect.model.Verification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * What reruns have shown of one issue on the main branch's code. Builds are given by index.
 *
 * <p>A confirmation compares two commits, so it speaks of a fix only if no failure is known on code after its control.
 * Otherwise the rate may have dropped before that failure, and the control would fail more often without any fix.
 */
public final class RerunLog {
    /**
     * A confirmed verification.
     *
     * @param control the last build with none of the changes that were verified
     * @param fix the first build with all of them
     * @param since the build from which on both it and its commit were known
     */
    public record Entry(Verification verification, int control, int fix, int since) {
        /** A failure whose pair was never run does not count. */
        int failures() {
            return verification.before().failed()
                    - Math.max(
                            0,
                            verification.before().runs() - verification.after().runs());
        }

        private boolean isContradictedBy(String failed, int build) {
            return build > control && !Commit.isSame(failed, verification.code().control());
        }
    }

    /**
     * A commit on which reruns have shown the failure.
     *
     * @param build the one that brought it
     * @param unfixed the last build that has no later commit, and so no fix
     * @param since the build from which on this was known
     */
    public record Sighting(int build, int unfixed, int since) {}

    private final List<Entry> confirmed = new ArrayList<>();

    /** By commit. */
    private final TreeMap<String, Sighting> failedAt = new TreeMap<>();

    public void add(Entry entry) {
        if (failedAt.entrySet().stream()
                .noneMatch(seen -> entry.isContradictedBy(seen.getKey(), seen.getValue().build))) {
            confirmed.add(entry);
        }
    }

    /** Returns whether this takes back a confirmation of the present silence. */
    public boolean addFailure(String commit, Sighting seen, int lastFailure) {
        failedAt.putIfAbsent(commit, seen);
        return confirmed.removeIf(entry -> entry.control >= lastFailure && entry.isContradictedBy(commit, seen.build));
    }

    void addAll(RerunLog other) {
        confirmed.addAll(other.confirmed);
        failedAt.putAll(other.failedAt);
    }

    /** For an issue that is no longer the one whose failures were watched. */
    public void forget() {
        forgetConfirmations();
        failedAt.clear();
    }

    public void forgetConfirmations() {
        confirmed.clear();
    }

    /** The last build that was known at the given one to have no fix, or -1. */
    int lastUnfixed(int build) {
        return failedAt.values().stream()
                .filter(seen -> seen.since <= build)
                .mapToInt(Sighting::unfixed)
                .max()
                .orElse(-1);
    }

    /** The one that counts at a build. They never add up, since two results may tell of the same runs. */
    Optional<Entry> strongest(int build, int lastFailure, IntPredicate wasWeakened) {
        return confirmed.stream()
                .filter(entry -> entry.since <= build
                        && entry.control >= lastFailure
                        && entry.failures() > 0
                        && !wasWeakened.test(entry.fix))
                .max(Comparator.comparingInt(Entry::failures));
    }
}
