package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are read. */
final class Shape {
    final Class<?> type;
    final Kind kind;
    final Content content;

    /** The fields that are compared, each under its name. */
    final Slot[] fields;

    /** The places of those that are not constant. */
    final int[] changeableFields;

    /** Those from which the content is read. */
    private final Slot[] inner;

    private final boolean canChange;

    Shape(Class<?> type, Kind kind, Content content, List<Slot> fields, Slot... inner) {
        this.type = type;
        this.kind = kind;
        this.content = content;
        this.fields = fields.toArray(new Slot[0]);
        this.inner = inner;
        String name = type.getName();
        boolean immutable = name.startsWith("java.util.ImmutableCollections$")
                || (name.startsWith("java.util.Collections$") && content != Content.KEYS);
        boolean changes = content != Content.NONE && content != Content.CONSTANT && !immutable;
        int[] open = new int[fields.size()];
        int count = 0;
        for (int i = 0; i < open.length; i++) {
            if (!fields.get(i).isConstant()) {
                open[count++] = i;
            }
        }
        this.changeableFields = Arrays.copyOf(open, count);
        this.canChange = changes || count > 0;
    }

    /** Whether an object can come to hold other objects or values. Those that it holds may change anyway. */
    boolean canChange() {
        return canChange;
    }

    /** Something small that changes whenever an object's content does; null where it takes reading all of that. */
    @Nullable
    Object stampOf(Object object) {
        return content == Content.ELEMENTS && inner.length > 0 ? inner[0].read(object) : null;
    }

    /** Adds the fields, then the content. Returns false if that is too large, and only its size was added. */
    boolean read(Object object, ThreadLocals locals, List<@Nullable Object> out) {
        for (Slot field : fields) {
            out.add(field.read(object));
        }
        return switch (content) {
            case NONE -> true;
            case ARRAY -> Content.addAll((Object[]) object, ((Object[]) object).length, out);
            case PRIMITIVES -> Content.addPrimitives(object, out);
            case ELEMENTS -> Content.addElements((Collection<?>) object, out);
            case ENTRIES -> Content.addEntries((Map<?, ?>) object, out);
            case INNER -> out.add(inner[0].read(object));
            case KEYS -> Content.addKeys(inner[0].read(object), out);
            case COUNTED ->
                Content.addAll(
                        (Object[]) requireNonNull(inner[0].read(object)),
                        (Integer) requireNonNull(inner[1].read(object)),
                        out);
            case CONSTANT, SUMMARY -> out.add(Content.summary(object));
            case THREAD_LOCAL -> out.add(locals.valueOf(object));
        };
    }
}
