package io.fixdetect.selection.output;

import java.util.HexFormat;

/** Writes names so that Groovy, Python and Java's regular expressions all read them literally, in any encoding. */
final class Escapes {
    private Escapes() {}

    /** Leaves only ASCII letters, digits, underscores and dots as they are. */
    static String of(String name) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 128 && (Character.isLetterOrDigit(c) || c == '_' || c == '.')) {
                escaped.append(c);
            } else {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return escaped.toString();
    }
}
