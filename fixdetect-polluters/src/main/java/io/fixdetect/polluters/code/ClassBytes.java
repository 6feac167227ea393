package io.fixdetect.polluters.code;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads the file that a loaded class came from. */
public final class ClassBytes {
    private ClassBytes() {}

    /** Null if there is none, or it cannot be read. */
    public static byte @Nullable [] of(Class<?> type) {
        if (!hasAPlainLoader(type)) {
            return null;
        }
        try (InputStream in = type.getResourceAsStream(pathOf(type))) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException | RuntimeException unreadable) {
            return null;
        }
    }

    /** Whether it is known to have no file, as a proxy has none. */
    @SuppressWarnings("removal") // A security manager makes a file look absent.
    public static boolean isGenerated(Class<?> type) {
        return hasAPlainLoader(type) && System.getSecurityManager() == null && type.getResource(pathOf(type)) == null;
    }

    /** Whether the text is among its constants. */
    public static boolean mentions(Class<?> type, String text) {
        byte[] bytes = of(type);
        return bytes != null && new String(bytes, StandardCharsets.ISO_8859_1).contains(text);
    }

    /** Asking any other loader for a file would run the user's code. */
    private static boolean hasAPlainLoader(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader().getClass().getClassLoader() == null;
    }

    private static String pathOf(Class<?> type) {
        return "/" + type.getName().replace('.', '/') + ".class";
    }
}
