package io.fixdetect.grouping;

import java.util.function.Predicate;

/** Shortens a symptom's key to what people call it. */
public final class Ids {
    private static final int LENGTH = 8;

    private Ids() {}

    /** The start of the key, and more of it only if that is taken. */
    public static String of(String key, Predicate<String> isTaken) {
        int length = LENGTH;
        while (isTaken.test(key.substring(0, length))) {
            length++;
        }
        return key.substring(0, length);
    }
}
