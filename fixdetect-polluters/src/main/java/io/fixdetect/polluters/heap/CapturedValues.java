package io.fixdetect.polluters.heap;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes and hashes captured values. */
final class CapturedValues {
    private static final int LONGEST = 80;
    private static final int HASHED_DEPTH = 4;
    private static final int HASHED_PER_OBJECT = 16;

    private CapturedValues() {}

    static String describe(@Nullable Object captured) {
        Object value = CapturedObject.resolve(captured);
        if (!(value instanceof CapturedObject node)) {
            String text = clip(String.valueOf(value));
            return value instanceof String || text.isEmpty() ? '"' + text + '"' : text;
        }
        if (!node.label.isEmpty()) {
            return node.label;
        }
        String name = node.layout.type.getTypeName();
        name = node.layout.type.isHidden() ? "lambda" : name.substring(name.lastIndexOf('.') + 1);
        if (node.mock) {
            return "mock of " + name;
        }
        return isCollection(node) && node.seen && !node.sizeOnly ? name + " of " + node.size() : name;
    }

    /** As a key in a path. */
    static String key(@Nullable Object captured) {
        return captured instanceof String text ? clip(text) : describe(captured);
    }

    static boolean isCollection(CapturedObject node) {
        return node.layout.kind == ComparedBy.SEQUENCE
                || node.layout.kind == ComparedBy.SET
                || node.layout.kind == ComparedBy.MAP;
    }

    private static String clip(String text) {
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "...";
    }

    /** Equal for isomorphic values. It looks only so deep, which also ends cycles. */
    static int hash(@Nullable Object captured) {
        return hash(captured, HASHED_DEPTH);
    }

    private static int hash(@Nullable Object captured, int depth) {
        Object value = CapturedObject.resolve(captured);
        if (!(value instanceof CapturedObject node)) {
            return Objects.hashCode(value);
        }
        if (node.layout.kind == ComparedBy.IDENTITY) {
            return System.identityHashCode(node.get());
        }
        int hash = isCollection(node) ? node.size() : node.layout.type.getName().hashCode();
        // Only the outermost object is hashed however large it is, or the work would grow as a power of the depth.
        if (depth == 0 || (depth < HASHED_DEPTH && node.values.length > HASHED_PER_OBJECT)) {
            return hash;
        }
        boolean ordered = node.layout.kind != ComparedBy.SET && node.layout.kind != ComparedBy.MAP;
        for (int i = 0; i < node.values.length; i++) {
            int part =
                    hash(node.values[i], node.values.length > HASHED_PER_OBJECT ? Math.min(1, depth - 1) : depth - 1);
            hash = ordered ? 31 * hash + part : hash + part * (1 + 2 * ((i - node.contentStart()) % node.stride()));
        }
        return hash;
    }
}
