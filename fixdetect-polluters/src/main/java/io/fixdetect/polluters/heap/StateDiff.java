package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.rank.ChangeKind;

/**
 * One difference between two states.
 *
 * @param root the static field, setting or folder from which the path starts
 * @param summary such as {@code size 0 -> 1}
 * @param hashBefore of what was there, by which a later change is seen to put it back
 * @param isAReset whether it empties a field that its class fills again on demand
 */
public record StateDiff(
        String root,
        String path,
        ChangeKind kind,
        String before,
        String after,
        String summary,
        int hashBefore,
        int hashAfter,
        boolean isAReset) {
    public StateDiff as(ChangeKind other) {
        return new StateDiff(root, path, other, before, after, summary, hashBefore, hashAfter, isAReset);
    }

    /** The same value, set once more by a later test. */
    public StateDiff repeated() {
        return new StateDiff(
                root,
                path,
                kind,
                after,
                after,
                after + ", which an earlier test had also left",
                hashAfter,
                hashAfter,
                false);
    }

    /** Whether either is at or below the other. */
    public boolean overlaps(StateDiff other) {
        return isWithin(path, other.path) || isWithin(other.path, path);
    }

    private static boolean isWithin(String inner, String outer) {
        return inner.startsWith(outer)
                && (inner.length() == outer.length() || ".[".indexOf(inner.charAt(outer.length())) >= 0);
    }
}
