package io.fixdetect.view.text;

/** Bounds users' text where room is short. */
public final class Clip {
    private Clip() {}

    /** Leaves out the middle, since the names of tests and builds differ at either end. Counts code points. */
    public static String middle(String text, int most) {
        if (text.codePointCount(0, text.length()) <= most) {
            return text;
        }
        int head = (most - 1) / 2;
        int tail = most - 1 - head;
        return text.substring(0, text.offsetByCodePoints(0, head))
                + "…"
                + text.substring(text.offsetByCodePoints(text.length(), -tail));
    }
}
