package io.fixdetect.view.markdown;

import static java.util.stream.Collectors.joining;

import io.fixdetect.view.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Blocks of Markdown that together fit one comment on GitHub. What comes too late to fit is left out whole. */
final class MarkdownComment {
    /** GitHub takes 65,536 characters. The rest is room for whatever a CI script puts around ours. */
    static final int MOST_CHARACTERS = 60_000;

    /** So that no one table crowds out those after it. */
    private static final int MOST_TABLE_CHARACTERS = 24_000;

    /** The sentence that follows whatever is left out. */
    private final String whereAll;

    private final StringBuilder text = new StringBuilder();
    private boolean full;

    MarkdownComment(String whereAll) {
        this.whereAll = whereAll;
    }

    void block(String markdown) {
        full |= text.length() + markdown.length() > MOST_CHARACTERS;
        if (!full) {
            text.append(markdown).append("\n\n");
        }
    }

    /** Shows the first entries, and counts the others. */
    <T> void table(List<String> headings, List<T> entries, int mostRows, Function<T, List<String>> cells) {
        if (entries.isEmpty()) {
            return;
        }
        StringBuilder table = new StringBuilder(row(headings));
        table.append('\n').append(row(Collections.nCopies(headings.size(), "---")));
        int shown = 0;
        while (shown < Math.min(mostRows, entries.size()) && table.length() < MOST_TABLE_CHARACTERS) {
            table.append('\n').append(row(cells.apply(entries.get(shown++))));
        }
        block(table.toString());
        leftOut(entries.size() - shown, "more");
    }

    void leftOut(int count, String what) {
        if (count > 0) {
            block("… and " + Words.number(count) + " " + what + "; " + whereAll);
        }
    }

    /** A bar ends a cell even inside a code span. */
    private static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(joining(" | ", "| ", " |"));
    }

    @Override
    public String toString() {
        return full
                ? text + "The rest does not fit in a comment; " + whereAll + "\n"
                : text.toString().strip() + "\n";
    }
}
