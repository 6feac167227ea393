package io.fixdetect.view.chart;

import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.view.summary.OwnEvents;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The top of an issue's chart: a line for as long as each state lasted, its shape, and its name where that fits. */
final class StateLane {
    private static final int TOP = 4;
    private static final int BASELINE = 15;
    private static final int BOTTOM = 26;
    private static final int NARROWEST_LINE = 3;
    private static final int NAME_OFFSET = StateIcon.SIZE + 4;
    private static final int NAME_GAP = 8;

    private record Period(State state, double left, double width) {}

    private StateLane() {}

    static void draw(Issue issue, Svg svg, BuildScale scale, Legend legend) {
        svg.text("fd-label", scale.left() - 8, BASELINE, Svg.Anchor.END, "State");
        Map<State, SvgPath> lines = new EnumMap<>(State.class);
        Set<State> unnamed = EnumSet.noneOf(State.class);
        // From the latest back, so that of changes too close to tell apart the one that lasted is shown.
        double nextIcon = Double.MAX_VALUE;
        for (Period period : periodsNewestFirst(issue, scale)) {
            State state = period.state;
            if (period.width >= NARROWEST_LINE) {
                lines.computeIfAbsent(state, unused -> new SvgPath()).bar(period.left, period.width - 1, BOTTOM, 3);
            }
            if (period.left + StateIcon.SIZE <= nextIcon) {
                nextIcon = period.left;
                svg.place(period.left, TOP, StateIcon.shape(state));
                String name = Words.event(state);
                if (NAME_OFFSET + Svg.widthOf(name) + NAME_GAP <= period.width) {
                    svg.text(StateIcon.className(state), period.left + NAME_OFFSET, BASELINE, Svg.Anchor.START, name);
                } else {
                    unnamed.add(state);
                }
            }
        }
        lines.forEach((state, line) -> svg.fill(StateIcon.className(state), line, 1));
        for (State state : unnamed) {
            legend.add(Words.event(state), (x, middle) -> svg.place(x, middle - 7, StateIcon.shape(state)));
        }
    }

    private static List<Period> periodsNewestFirst(Issue issue, BuildScale scale) {
        List<Period> periods = new ArrayList<>();
        List<String> earlier = issue.timeline().builds();
        double right = scale.right();
        for (Event event : StatusSummary.newestFirst(OwnEvents.of(issue))) {
            int build = earlier.lastIndexOf(event.build());
            if (build >= 0) {
                periods.add(new Period(event.state(), scale.x(build), right - scale.x(build)));
                right = scale.x(build);
                earlier = issue.timeline().builds().subList(0, build + 1);
            }
        }
        return periods;
    }
}
