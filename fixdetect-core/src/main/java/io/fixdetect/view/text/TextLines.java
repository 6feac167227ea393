package io.fixdetect.view.text;

import io.fixdetect.model.TestId;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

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

    /** Shows the first entries, and then how many it has left out, if any. */
    public static <T> void first(int most, List<T> entries, Consumer<T> show, IntConsumer leftOut) {
        entries.stream().limit(most).forEach(show);
        if (entries.size() > most) {
            leftOut.accept(entries.size() - most);
        }
    }

    public void tests(List<TestId> tests, int most) {
        first(most, tests, test -> indented(test.value()), more -> indented("and " + Words.count(more, "more test")));
    }

    /** After an empty line. */
    public void paragraph(String line) {
        add("");
        add(line);
    }

    /** Starts an entry of a list, after an empty line. */
    public void entry(String label, String line) {
        add("");
        labelled(label, line);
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
