package io.fixdetect.grouping;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

/** The parts of a failure that identify its symptom, and what to call that symptom. */
record Signature(String title, List<String> parts) {
    private static final int KEY_BYTES = 16;

    static Signature of(String title, String... parts) {
        return new Signature(title, List.of(parts));
    }

    String key() {
        MessageDigest digest = Digests.sha256();
        for (String part : parts) {
            // The length keeps ("ab", "c") apart from ("a", "bc").
            digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest(), 0, KEY_BYTES);
    }
}
