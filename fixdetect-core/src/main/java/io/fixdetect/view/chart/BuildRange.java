package io.fixdetect.view.chart;

import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The builds of a timeline from index {@code from} up to but not including {@code to}. */
record BuildRange(int from, int to) {
    /** Of those that are shown, the builds of the passes that led up to its first failure. */
    static BuildRange ofLead(Timeline timeline, BuildRange shown) {
        Timeline.Lead lead = timeline.lead();
        return lead.passes() == 0 || lead.to() <= shown.from
                ? new BuildRange(timeline.start(), timeline.start())
                : new BuildRange(Math.max(lead.from(), shown.from), lead.to());
    }

    int size() {
        return to - from;
    }

    Tally in(Timeline timeline) {
        return timeline.between(from, to);
    }

    /** Parts of nearly equal size, none of them empty. */
    List<BuildRange> split(int mostParts) {
        int parts = Math.min(size(), Math.max(1, mostParts));
        return IntStream.range(0, parts)
                .mapToObj(part -> new BuildRange(edge(part, parts), edge(part + 1, parts)))
                .toList();
    }

    private int edge(int part, int parts) {
        return from + (int) ((long) size() * part / parts);
    }

    /** The ranges that pass a test, with neighbours joined. */
    static List<BuildRange> stretches(List<BuildRange> ranges, Predicate<BuildRange> test) {
        List<BuildRange> joined = new ArrayList<>();
        for (BuildRange range : ranges) {
            if (test.test(range)) {
                boolean touches = !joined.isEmpty() && joined.get(joined.size() - 1).to == range.from;
                joined.add(touches ? new BuildRange(joined.remove(joined.size() - 1).from, range.to) : range);
            }
        }
        return joined;
    }
}
