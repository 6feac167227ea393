package io.fixdetect.view;

import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.List;

/** An issue's states, failure rate and runs over the builds, as an SVG whose size depends only on its width. */
public final class IssueChart {
    private static final int NARROWEST = 300;
    private static final int LEFT_MARGIN = 60;
    private static final int RIGHT_MARGIN = 16;
    private static final int FEWEST_BUILDS = 20;
    private static final int LONGEST_BUILD_ID = 12;
    private static final double RANGE_OPACITY = 0.12;

    private final Issue issue;
    private final List<String> builds;
    private final int width;
    private final BuildScale scale;
    private final Svg svg = new Svg();
    private final Legend legend;

    private IssueChart(Issue issue, int width) {
        this.issue = issue;
        this.width = width;
        builds = issue.timeline().builds();
        // The years before an issue's first failure would only squeeze its story into a corner.
        int start = Math.min(
                issue.timeline().start(),
                issue.change()
                        .map(change -> builds.lastIndexOf(change.firstBuild()))
                        .orElse(builds.size()));
        int lead = Math.max(2, (builds.size() - start) / 20);
        int from = Math.max(0, Math.min(start - lead, builds.size() - FEWEST_BUILDS));
        scale = new BuildScale(new Span(from, builds.size()), LEFT_MARGIN, width - RIGHT_MARGIN);
        legend = new Legend(svg, width < 2 * NARROWEST ? 0 : LEFT_MARGIN, width, RunStrip.BOTTOM + 52);
    }

    /** The width is in pixels, at least 300. Text keeps its size, so a narrow chart is not a shrunken wide one. */
    public static String of(Issue issue, int width) {
        if (width < NARROWEST) {
            throw new IllegalArgumentException("a chart must be at least " + NARROWEST + " wide, but is " + width);
        }
        return new IssueChart(issue, width).draw();
    }

    private String draw() {
        RunStrip.draw(issue.timeline(), svg, scale, legend);
        RatePlot.draw(issue, svg, scale, legend);
        issue.change().ifPresent(this::changeRange);
        StateLane.draw(issue, svg, scale, legend);
        buildAxis();
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "Failures over builds: " + issue.title(),
                Words.state(issue.state()) + ". " + Sentences.why(issue));
    }

    private void changeRange(ChangePoint change) {
        double left = scale.x(builds.lastIndexOf(change.firstBuild()));
        double right = Math.max(left + 3, scale.x(builds.lastIndexOf(change.lastBuild()) + 1));
        band(left, right, RatePlot.TOP - 6, RatePlot.BOTTOM);
        String name =
                switch (change.kind()) {
                    case FIX -> issue.state() == State.FIXED ? "Fix" : "Possible fix";
                    case IMPROVEMENT -> "Drop";
                    case REGRESSION -> "Regression";
                };
        String label = name + " in " + Words.builds(shortId(change.firstBuild()), shortId(change.lastBuild()));
        centredText("fd-change", (left + right) / 2, RatePlot.TOP - 12, label);
        legend.add("Range of the change", (x, middle) -> band(x + 2, x + 14, middle - 7, middle + 7));
    }

    private void band(double left, double right, double top, double bottom) {
        svg.fill("fd-change", new Outline().bar(left, right - left, bottom, bottom - top), RANGE_OPACITY);
        svg.stroke("fd-change", new Outline().vertical(left, top, bottom).vertical(right, top, bottom), Svg.Pen.DASHED);
    }

    private void buildAxis() {
        Span shown = scale.shown();
        double room = Svg.widthOf(builds.isEmpty() ? "" : label(shown.to() - 1)) + 40;
        int step = roundStep(shown.size() * room / scale.width(shown));
        Outline ticks = new Outline();
        // Counted from 1, as most jobs number their builds, so that their labels are round.
        for (int build = shown.from() / step * step + step - 1; build < shown.to(); build += step) {
            ticks.vertical(scale.centre(build), RunStrip.BOTTOM + 3, RunStrip.BOTTOM + 8);
            centredText("fd-label", scale.centre(build), RunStrip.BOTTOM + 22, label(build));
        }
        svg.stroke("fd-grid", ticks, Svg.Pen.FAINT);
        centredText("fd-label", (scale.left() + scale.right()) / 2, RunStrip.BOTTOM + 41, "Build of the main branch");
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is large enough. */
    private static int roundStep(double least) {
        for (int power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power >= least) {
                    return digit * power;
                }
            }
        }
    }

    private void centredText(String className, double x, double y, String text) {
        double half = Svg.widthOf(text) / 2 + 4;
        svg.text(className, Math.max(half, Math.min(x, width - half)), y, Svg.Anchor.MIDDLE, text);
    }

    private String label(int build) {
        return Words.build(shortId(builds.get(build)));
    }

    private static String shortId(String build) {
        return Clip.middle(Printable.line(build), LONGEST_BUILD_ID);
    }
}
