package io.fixdetect.view.chart;

import io.fixdetect.model.BuildList;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.stream.IntStream;

/** The builds along the bottom of an issue's charts, which is the same for all of them so that they line up. */
final class BuildAxis {
    static final int NARROWEST = 300;
    static final int LEFT_MARGIN = 60;
    static final int HEIGHT = 52;

    private static final int RIGHT_MARGIN = 16;
    private static final int FEWEST_BUILDS = 20;
    private static final int LONGEST_BUILD_ID = 12;

    private static final int FEWEST_LABELS = 3;

    private final BuildList list;
    private final List<String> builds;
    private final int width;
    private final BuildScale scale;

    /** The years before an issue's first failure would only squeeze its story into a corner, so only the last passes are shown. */
    BuildAxis(Issue issue, int width) {
        this(
                issue.timeline(),
                Math.min(
                        issue.timeline().start(),
                        issue.change()
                                .map(change -> issue.timeline().buildList().indexOf(change.firstBuild()))
                                .orElse(Integer.MAX_VALUE)),
                width);
    }

    BuildAxis(Timeline timeline, int start, int width) {
        if (width < NARROWEST) {
            throw new IllegalArgumentException("a chart must be at least " + NARROWEST + " wide, but is " + width);
        }
        this.width = width;
        list = timeline.buildList();
        builds = list.ids();
        int story = builds.size() - start;
        int passing = start
                - BuildRange.ofLead(timeline, new BuildRange(0, builds.size())).from();
        int lead = Math.max(Math.max(2, story / 20), Math.min(passing, Math.max(FEWEST_BUILDS, story / 4)));
        int from = Math.max(0, Math.min(start - lead, builds.size() - FEWEST_BUILDS));
        scale = new BuildScale(new BuildRange(from, builds.size()), LEFT_MARGIN, width - RIGHT_MARGIN);
    }

    BuildScale scale() {
        return scale;
    }

    /** One that starts below the axis. */
    Legend legend(Svg svg, int axisTop) {
        return new Legend(svg, width < 2 * NARROWEST ? 0 : LEFT_MARGIN, width, axisTop + HEIGHT);
    }

    void draw(Svg svg, int top) {
        SvgPath ticks = new SvgPath();
        String previous = "";
        for (int build : labelled()) {
            ticks.vertical(scale.centre(build), top + 3, top + 8);
            centredText(svg, "fd-label", scale.centre(build), top + 22, label(build));
            String day = day(build);
            if (!day.equals(previous)) {
                centredText(svg, "fd-label", scale.centre(build), top + 38, day);
            }
            previous = day;
        }
        svg.stroke("fd-grid", ticks, Svg.Pen.FAINT);
        if (previous.isEmpty()) {
            centredText(svg, "fd-label", (scale.left() + scale.right()) / 2, top + 41, "Build of the main branch");
        }
    }

    /** Round numbers where there is room for several, and else the ends and the middle. */
    private int[] labelled() {
        BuildRange shown = scale.shown();
        int last = shown.to() - 1;
        double room = Math.max(Svg.widthOf(label(last)), Svg.widthOf(day(last))) + 40;
        int step = (int) SeriesChart.roundStep(Math.max(1, shown.size() * room / scale.width(shown)));
        // Counted from 1, as most jobs number their builds, so that their labels are round.
        int[] round = IntStream.iterate(
                        shown.from() / step * step + step - 1, build -> build <= last, build -> build + step)
                .toArray();
        return round.length >= FEWEST_LABELS
                ? round
                : IntStream.of(shown.from(), (shown.from() + last) / 2, last)
                        .distinct()
                        .toArray();
    }

    private String day(int build) {
        return PeriodText.dayOf(list.at(build));
    }

    /** Moves it as far as it takes to stay inside the chart. */
    void centredText(Svg svg, String className, double x, double y, String text) {
        double half = Svg.widthOf(text) / 2 + 4;
        svg.text(className, Math.max(half, Math.min(x, width - half)), y, Svg.Anchor.MIDDLE, text);
    }

    private String label(int build) {
        return Words.build(shortId(builds.get(build)));
    }

    static String shortId(String build) {
        return Clip.middle(Printable.line(build), LONGEST_BUILD_ID);
    }
}
