package io.fixdetect.view;

import java.util.Locale;

/** Text for a terminal or a build log, with a column for labels. Every line goes through {@link Printable}. */
public final class Lines {
    private final StringBuilder text = new StringBuilder();

    public void add(String line) {
        text.append(Printable.line(line)).append('\n');
    }

    public void labelled(String label, String line) {
        add(String.format(Locale.ROOT, "%-10s  %s", label, line));
    }

    public void indented(String line) {
        labelled("", line);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
