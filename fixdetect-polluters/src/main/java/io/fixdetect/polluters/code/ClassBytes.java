package io.fixdetect.polluters.code;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads the file that a loaded class came from. */
public final class ClassBytes {
    private ClassBytes() {}

    /** Null if there is none, or it cannot be read. */
    public static byte @Nullable [] of(Class<?> type) {
        return read(type, type.getName().replace('.', '/'));
    }

    /** Looks on the tests' class path. */
    static byte @Nullable [] of(String internalName) {
        return read(ClassBytes.class, internalName);
    }

    private static byte @Nullable [] read(Class<?> neighbour, String internalName) {
        if (!hasAPlainLoader(neighbour)) {
            return null;
        }
        try (InputStream in = neighbour.getResourceAsStream("/" + internalName + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException | RuntimeException unreadable) {
            return null;
        }
    }

    /** Asking any other loader for a file would run the user's code. */
    private static boolean hasAPlainLoader(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader().getClass().getClassLoader() == null;
    }
}
