package io.fixdetect.view.chart;

import io.fixdetect.model.BuildList;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.text.IssueSentences;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.Words;
import java.util.List;

/** An issue's states, failure rate and runs over the builds, as an SVG whose size depends only on its width. */
public final class IssueChart {
    private static final double RANGE_OPACITY = 0.12;

    private final Issue issue;
    private final BuildList builds;
    private final int width;
    private final BuildAxis axis;
    private final BuildScale scale;
    private final Svg svg = new Svg();
    private final Legend legend;

    private IssueChart(Issue issue, int width) {
        this.issue = issue;
        this.width = width;
        builds = issue.timeline().buildList();
        axis = new BuildAxis(issue, width);
        scale = axis.scale();
        legend = axis.legend(svg, RunStrip.BOTTOM);
    }

    /** The width is in pixels, at least 300. Text keeps its size, so a narrow chart is not a shrunken wide one. */
    public static String of(Issue issue, int width) {
        return new IssueChart(issue, width).draw();
    }

    /** The runs of a test, which has no states. */
    public static String of(TestId test, Timeline timeline, int width) {
        Svg svg = new Svg();
        BuildAxis axis = new BuildAxis(timeline, timeline.start(), width);
        Legend legend = axis.legend(svg, RunStrip.BOTTOM);
        Stretch all = Stretch.all(timeline);
        RunStrip.draw(timeline, svg, axis.scale(), legend);
        RatePlot.draw(timeline, List.of(all), svg, axis.scale(), legend);
        axis.draw(svg, RunStrip.BOTTOM);
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "Failures over builds: " + test,
                "It failed in " + IssueSentences.runs(all) + ".");
    }

    private String draw() {
        RunStrip.draw(issue.timeline(), svg, scale, legend);
        RatePlot.draw(issue.timeline(), Stretch.ofRates(issue), svg, scale, legend);
        issue.change().ifPresent(this::changeRange);
        StateLane.draw(issue, svg, scale, legend);
        axis.draw(svg, RunStrip.BOTTOM);
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "Failures over builds: " + issue.title(),
                Words.state(issue.state()) + ". " + Sentences.why(issue));
    }

    private void changeRange(ChangePoint change) {
        double left = scale.x(builds.indexOf(change.firstBuild()));
        double right = Math.max(left + 3, scale.x(builds.indexOf(change.lastBuild()) + 1));
        band(left, right, RatePlot.TOP - 6, RatePlot.BOTTOM);
        String name =
                switch (change.kind()) {
                    case FIX -> issue.state() == State.FIXED ? "Fix" : "Possible fix";
                    case IMPROVEMENT -> "Drop";
                    case REGRESSION -> "Regression";
                };
        String label = name + " in "
                + Words.builds(BuildAxis.shortId(change.firstBuild()), BuildAxis.shortId(change.lastBuild()));
        axis.centredText(svg, "fd-change", (left + right) / 2, RatePlot.TOP - 12, label);
        legend.add("Range of the change", (x, middle) -> band(x + 2, x + 14, middle - 7, middle + 7));
    }

    private void band(double left, double right, double top, double bottom) {
        svg.fill("fd-change", new SvgPath().bar(left, right - left, bottom, bottom - top), RANGE_OPACITY);
        svg.stroke("fd-change", new SvgPath().vertical(left, top, bottom).vertical(right, top, bottom), Svg.Pen.DASHED);
    }
}
