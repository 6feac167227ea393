package io.fixdetect.symptom;

import io.fixdetect.symptom.text.Digests;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * What identifies a symptom, and what to call it.
 *
 * @param parts those that its rule names
 * @param details what tells it from other failures with the same parts
 */
record Signature(String title, List<String> parts, List<String> details) {
    private static final int KEY_BYTES = 16;

    static Signature of(String title, String... parts) {
        return new Signature(title, List.of(parts), List.of());
    }

    Signature with(List<String> more) {
        return new Signature(title, parts, more.stream().allMatch(String::isEmpty) ? List.of() : more);
    }

    /** Starts alike whatever the details are, so that a finer reading of them leaves a known issue its id. */
    String key() {
        String ofParts = hash(parts);
        if (details.isEmpty()) {
            return ofParts;
        }
        String ofAll = hash(Stream.concat(parts.stream(), details.stream()).toList());
        return ofParts.substring(0, IssueIds.LENGTH) + ofAll.substring(IssueIds.LENGTH);
    }

    private static String hash(List<String> parts) {
        MessageDigest digest = Digests.sha256();
        for (String part : parts) {
            // The length keeps ("ab", "c") apart from ("a", "bc").
            digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest(), 0, KEY_BYTES);
    }
}
