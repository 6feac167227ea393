package io.fixdetect.symptom;

import java.util.function.Predicate;

/** Shortens a symptom's key to what people call it. */
public final class IssueIds {
    static final int LENGTH = 8;

    private IssueIds() {}

    /** The start of the key. Symptoms that differ only in details share that, so later ones take the next digits. */
    public static String of(String key, Predicate<String> isTaken) {
        if (!isTaken.test(key.substring(0, LENGTH))) {
            return key.substring(0, LENGTH);
        }
        int end = 2 * LENGTH;
        while (isTaken.test(key.substring(LENGTH, end))) {
            end++;
        }
        return key.substring(LENGTH, end);
    }
}
