package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.read.FieldReader;
import org.jspecify.annotations.Nullable;

/** Where capturing starts: a static field, or one of the JDK's settings. */
abstract class HeapRoot {
    /** What is known of a root's value before it was first captured. */
    enum Origin {
        /** Nothing: a test may have changed it since its class was initialised. */
        UNKNOWN,
        /** It was captured as its class's initialiser ended. */
        FRESH,
        /** Its class has no initialiser, so it was null or zero. */
        BLANK
    }

    final String name;
    final Origin origin;

    /** Whether it is the project's rather than a library's. */
    final boolean own;

    final @Nullable FieldReader slot;

    HeapRoot(String name, Origin origin, boolean own, @Nullable FieldReader slot) {
        this.name = name;
        this.origin = origin;
        this.own = own;
        this.slot = slot;
    }

    abstract @Nullable Object read();

    static HeapRoot of(FieldReader slot, Object base, Origin origin, boolean own) {
        return new HeapRoot(
                slot.field().getDeclaringClass().getName() + "." + slot.field().getName(), origin, own, slot) {
            @Override
            @Nullable
            Object read() {
                return requireNonNull(slot).read(base);
            }
        };
    }
}
