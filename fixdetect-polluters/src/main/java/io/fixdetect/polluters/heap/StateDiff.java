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
        int hashAfter) {
    public StateDiff as(ChangeKind other) {
        return new StateDiff(root, path, other, before, after, summary, hashBefore, hashAfter);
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
