package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.read.Mocks;
import io.fixdetect.polluters.read.TextValue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** One object as it was. The reference is weak, so that a test which waits for something to be collected still passes. */
final class CapturedObject extends WeakReference<Object> {
    private static final @Nullable Object[] NOTHING = {};

    final ClassLayout layout;

    /** Its place in its snapshot. */
    final int index;

    /** The name of an enum constant. */
    final String label;

    /** Whether it is one of Mockito's that has the class which it mocks. */
    final boolean mock;

    /** See {@link Mocks#stubsOf}. */
    final int stubs;

    /** Its fields and then its content: each a node, null, or a string, boxed number or {@link TextValue}. */
    @Nullable
    Object[] values = NOTHING;

    /** See {@link ClassLayout#stampOf}. */
    @Nullable
    Object stamp;

    /** False if it could not be read, and so equals any other of its class. */
    boolean seen;

    /** Whether only the size of its content is known. */
    boolean sizeOnly;

    CapturedObject(Object object, ClassLayout layout, int index, boolean mock, int stubs) {
        super(object);
        this.layout = layout;
        this.index = index;
        this.mock = mock;
        this.stubs = stubs;
        this.label = object instanceof Enum<?> constant ? constant.name() : "";
    }

    static boolean isValue(@Nullable Object object) {
        return object == null
                || object instanceof String
                || object instanceof Integer
                || object instanceof Boolean
                || object instanceof Long
                || object instanceof TextValue
                || object instanceof Double
                || object instanceof Character
                || object instanceof Float
                || object instanceof Byte
                || object instanceof Short;
    }

    /** Whether a captured value is this very object, or an equal plain value. */
    static boolean stands(@Nullable Object captured, @Nullable Object live) {
        if (captured instanceof CapturedObject node) {
            // Until the last compiler has got to it, refersTo is a native call, and several times slower.
            return live != null && node.get() == live;
        }
        return captured == live || (captured != null && captured.equals(live));
    }

    /** Looks through views. */
    static @Nullable Object resolve(@Nullable Object captured) {
        Object value = captured;
        while (value instanceof CapturedObject node && node.layout.kind == ComparedBy.VIEW && node.seen) {
            value = node.values[0];
        }
        return value;
    }

    boolean isSameObject(CapturedObject other) {
        return refersTo(other.get());
    }

    int contentStart() {
        return layout.fields.length;
    }

    /** How many values each element or entry takes. */
    int stride() {
        return layout.kind == ComparedBy.MAP ? 2 : 1;
    }

    int size() {
        return (values.length - contentStart()) / stride();
    }
}
