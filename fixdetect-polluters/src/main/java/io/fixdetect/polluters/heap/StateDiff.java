package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.rank.ChangeKind;

/**
 * One difference between two states.
 *
 * @param root the static field, setting or folder from which the path starts
 * @param summary such as {@code size 0 -> 1}
 * @param hashBefore of what was there, by which a later change is seen to put it back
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
        Reset reset) {
    /** How a test has emptied the place that it changed. */
    public enum Reset {
        NONE,
        /** It has left a field empty that its class fills again on demand. */
        EMPTIED,
        /** It has cleared a collection, and so does not depend on what was in it. */
        CLEARED
    }

    public StateDiff as(ChangeKind other) {
        return new StateDiff(root, path, other, before, after, summary, hashBefore, hashAfter, reset);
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
                Reset.NONE);
    }

    /** What this change and a later one at the same path amount to. */
    public StateDiff followedBy(StateDiff later) {
        String end = before.startsWith("size ") ? later.after.replace("size ", "") : later.after;
        return new StateDiff(
                root,
                path,
                later.kind,
                before,
                later.after,
                before + " -> " + end,
                hashBefore,
                later.hashAfter,
                later.reset);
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
