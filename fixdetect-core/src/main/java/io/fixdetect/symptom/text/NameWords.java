package io.fixdetect.symptom.text;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes names apart: {@code testDrainsHTTPPool42} has the words drains, http, pool and 42. */
public final class NameWords {
    /** One letter or digit says nothing. A longer number is often that of a ticket. */
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}++|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}++|\\d++");

    private static final Set<String> OF_ANY_TEST = Set.of("test", "tests", "spec", "it", "should", "issue", "bug");
    private static final int LONGEST_NAME = 500;

    private NameWords() {}

    public static Set<String> of(String name) {
        Set<String> words = new HashSet<>();
        for (Matcher word = WORD.matcher(name).region(0, Math.min(name.length(), LONGEST_NAME)); word.find(); ) {
            String lower = word.group().toLowerCase(Locale.ROOT);
            if (lower.length() > 1 && !OF_ANY_TEST.contains(lower)) {
                words.add(lower);
            }
        }
        return words;
    }
}
