package io.fixdetect.view;

import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The builds of a timeline from index {@code from} up to but not including {@code to}. */
record Span(int from, int to) {
    int size() {
        return to - from;
    }

    Tally in(Timeline timeline) {
        return timeline.between(from, to);
    }

    /** Parts of nearly equal size, none of them empty. */
    List<Span> split(int mostParts) {
        int parts = Math.min(size(), Math.max(1, mostParts));
        return IntStream.range(0, parts)
                .mapToObj(part -> new Span(edge(part, parts), edge(part + 1, parts)))
                .toList();
    }

    private int edge(int part, int parts) {
        return from + (int) ((long) size() * part / parts);
    }

    /** The spans that pass a test, with neighbours joined. */
    static List<Span> stretches(List<Span> spans, Predicate<Span> test) {
        List<Span> joined = new ArrayList<>();
        for (Span span : spans) {
            if (test.test(span)) {
                boolean touches = !joined.isEmpty() && joined.get(joined.size() - 1).to == span.from;
                joined.add(touches ? new Span(joined.remove(joined.size() - 1).from, span.to) : span);
            }
        }
        return joined;
    }
}
