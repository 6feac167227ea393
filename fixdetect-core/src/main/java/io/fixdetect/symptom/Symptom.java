package io.fixdetect.symptom;

import java.util.List;

/**
 * One failure, normalised. Compare symptoms by key: the other parts describe this occurrence, and may differ between
 * two occurrences of one symptom.
 *
 * @param key 32 hex digits, equal exactly when two failures are the same symptom
 * @param title one short line for a list, such as "TimeoutException in Pool.acquire"
 * @param type the root exception, or the empty string
 * @param message the start of the root exception's message, masked, on one line
 * @param frames the project's own frames without line numbers, innermost first
 * @param files how the paths of the project's source files in the whole trace end, such as {@code shop/Pool.java}
 */
public record Symptom(String key, String title, String type, String message, List<String> frames, List<String> files) {
    public Symptom {
        frames = List.copyOf(frames);
        files = List.copyOf(files);
    }
}
