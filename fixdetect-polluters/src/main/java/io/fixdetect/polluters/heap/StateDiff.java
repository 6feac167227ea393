package io.fixdetect.polluters.heap;

/**
 * One difference between two states.
 *
 * @param root the static field, setting or folder from which the path starts
 * @param summary such as {@code size 0 -> 1}
 * @param hashBefore of what was there, by which a later change is seen to put it back
 */
public record StateDiff(
        String root, String path, String before, String after, String summary, int hashBefore, int hashAfter) {
    public static StateDiff of(String root, String path, String before, String after) {
        return new StateDiff(root, path, before, after, before + " -> " + after, before.hashCode(), after.hashCode());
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
