package io.fixdetect.ingest.git;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One statement of a test's source, or the head of a block. Two with the same text are still two. */
final class Statement {
    /** On one line, without comments. */
    final String text;

    /** The same with its strings emptied, so that no word in them is taken for code. */
    final String code;

    final @Nullable Statement parent;

    /** The name of the test or method that it is in or declares, or the empty string. */
    String scope = "";

    boolean declaresScope;

    Statement(String text, String code, @Nullable Statement parent) {
        this.text = text;
        this.code = code;
        this.parent = parent;
    }

    boolean has(Pattern pattern) {
        return pattern.matcher(code).find();
    }

    boolean isWithin(Statement block) {
        Statement outer = parent;
        while (outer != null && outer != block) {
            outer = outer.parent;
        }
        return outer != null;
    }
}
