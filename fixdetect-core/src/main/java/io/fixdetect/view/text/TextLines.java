package io.fixdetect.view.text;

import java.util.Locale;

/** Text for a terminal or a build log, with a column for labels. Every line goes through {@link Printable}. */
public final class TextLines {
    private final StringBuilder text = new StringBuilder();

    public void add(String line) {
        text.append(Printable.line(line)).append('\n');
    }

    public void labelled(String label, String line) {
        add(label(label) + line);
    }

    public void indented(String line) {
        labelled("", line);
    }

    /** A line of a trace, with its tabs. */
    void quoted(String line) {
        text.append(label("")).append("| ").append(Printable.block(line)).append('\n');
    }

    private static String label(String label) {
        return String.format(Locale.ROOT, "%-10s  ", label);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
