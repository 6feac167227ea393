package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.read.FieldReader;
import io.fixdetect.polluters.read.ThreadLocals;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are read. */
final class ClassLayout {
    final Class<?> type;
    final ComparedBy kind;
    final ObjectContent content;

    /** The fields that are compared, each under its name. */
    final FieldReader[] fields;

    /** The places of those that are not constant. */
    final int[] changeableFields;

    /** Those from which the content is read. */
    private final FieldReader[] inner;

    private final boolean canChange;

    ClassLayout(Class<?> type, ComparedBy kind, ObjectContent content, List<FieldReader> fields, FieldReader... inner) {
        this.type = type;
        this.kind = kind;
        this.content = content;
        this.fields = fields.toArray(new FieldReader[0]);
        this.inner = inner;
        String name = type.getName();
        boolean immutable = name.startsWith("java.util.ImmutableCollections$")
                || (name.startsWith("java.util.Collections$") && content != ObjectContent.KEYS);
        boolean changes = content != ObjectContent.NONE && content != ObjectContent.CONSTANT && !immutable;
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
        return content == ObjectContent.ELEMENTS && inner.length > 0 ? inner[0].read(object) : null;
    }

    /** Adds the fields, then the content. Returns false if that is too large, and only its size was added. */
    boolean read(Object object, ThreadLocals locals, List<@Nullable Object> out) {
        for (FieldReader field : fields) {
            out.add(field.read(object));
        }
        return switch (content) {
            case NONE -> true;
            case ARRAY -> ObjectContent.addAll((Object[]) object, ((Object[]) object).length, out);
            case PRIMITIVES -> ObjectContent.addPrimitives(object, out);
            case ELEMENTS -> ObjectContent.addElements((Collection<?>) object, out);
            case ENTRIES -> ObjectContent.addEntries((Map<?, ?>) object, out);
            case INNER -> out.add(inner[0].read(object));
            case KEYS -> ObjectContent.addKeys(inner[0].read(object), out);
            case COUNTED ->
                ObjectContent.addAll(
                        (Object[]) requireNonNull(inner[0].read(object)),
                        (Integer) requireNonNull(inner[1].read(object)),
                        out);
            case CONSTANT, SUMMARY -> out.add(ObjectContent.summary(object));
            case THREAD_LOCAL -> out.add(locals.valueOf(object));
        };
    }
}
