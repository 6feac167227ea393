package io.fixdetect.view;

import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The top of an issue's chart: a shape at each change of state, and the state's name where that fits. */
final class StateLane {
    private static final int TOP = 4;
    private static final int BOTTOM = 26;
    private static final int LABEL_OFFSET = StateIcon.SIZE + 4;

    private StateLane() {}

    /** Of changes too close to tell apart, only the last is drawn. */
    static void draw(Issue issue, Svg svg, BuildScale scale, Legend legend) {
        svg.text("fd-label", scale.left() - 8, TOP + 11, Svg.Anchor.END, "State");
        Set<State> unnamed = EnumSet.noneOf(State.class);
        List<String> builds = issue.timeline().builds();
        int searched = builds.size();
        double next = scale.right() + StateIcon.SIZE;
        for (Event event : Latest.newestFirst(issue.events())) {
            int build = builds.subList(0, searched).lastIndexOf(event.build());
            if (build < 0) {
                continue;
            }
            searched = build + 1;
            double x = Math.max(scale.left(), scale.x(build));
            if (next - x < StateIcon.SIZE) {
                continue;
            }
            String className = StateIcon.className(event.state());
            svg.fill(className, new Outline().bar(x, Math.max(2, Math.min(next - 2, scale.right()) - x), BOTTOM, 3), 1);
            svg.place(x, TOP, StateIcon.shape(event.state()));
            String name = Words.state(event.state());
            if (LABEL_OFFSET + Svg.widthOf(name) < next - x) {
                svg.text(className, x + LABEL_OFFSET, TOP + 11, Svg.Anchor.START, name);
            } else {
                unnamed.add(event.state());
            }
            next = x;
        }
        for (State state : unnamed) {
            legend.add(Words.state(state), (x, middle) -> svg.place(x, middle - 7, StateIcon.shape(state)));
        }
    }
}
