package io.fixdetect.view.chart;

import static java.util.stream.Collectors.joining;

import io.fixdetect.model.Timeline;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.DoubleStream;

/** The middle of an issue's chart: the share of runs that failed as bars, and the fitted rate as a line. */
final class RatePlot {
    static final int TOP = 58;
    static final int BOTTOM = 218;

    private static final int BAR_WIDTH = 20;

    /** A bar of fewer builds says little more than that one of them failed. */
    private static final int FEWEST_BUILDS_PER_BAR = 5;

    private static final double BAR_OPACITY = 0.35;

    /** The tops that the axis can have. Each halves into a round number. */
    private static final double[] CEILINGS = {0.002, 0.004, 0.01, 0.02, 0.04, 0.06, 0.1, 0.2, 0.4, 0.6, 0.8, 1};

    private RatePlot() {}

    static void draw(Timeline timeline, List<Stretch> fitted, Svg svg, BuildScale scale, Legend legend) {
        List<BuildRange> buckets = buckets(timeline, fitted, scale);
        double highest = DoubleStream.concat(
                        buckets.stream().mapToDouble(range -> range.in(timeline).rate()),
                        fitted.stream().mapToDouble(part -> part.tally().rate()))
                .max()
                .orElse(1);
        double pixelsPerRate = grid(svg, scale, TOP, BOTTOM, highest);
        svg.uprightText("fd-label", Svg.FONT_SIZE, (TOP + BOTTOM) / 2.0, "Failure rate");

        SvgPath bars = new SvgPath();
        for (BuildRange bucket : buckets) {
            double rate = bucket.in(timeline).rate();
            if (rate > 0) {
                bars.bar(scale.x(bucket.from()), Math.max(2, scale.width(bucket) - 1), BOTTOM, rate * pixelsPerRate);
            }
        }
        svg.fill("fd-observed", bars, BAR_OPACITY);
        legend.box("Share that failed", "fd-observed", 12, 12, BAR_OPACITY);

        SvgPath line = new SvgPath();
        for (Stretch part : fitted) {
            line.step(
                    scale.x(part.from()),
                    scale.x(part.to()),
                    BOTTOM - part.tally().rate() * pixelsPerRate);
        }
        svg.stroke("fd-fitted", line, Svg.Pen.BOLD);
        String rates =
                fitted.stream().map(part -> Words.percent(part.tally().rate())).collect(joining(", then "));
        legend.line("Rate: " + rates, "fd-fitted", Svg.Pen.BOLD);
    }

    /** No bar lies across a step in the fitted rate: it would blur the very thing that the chart is to show. */
    private static List<BuildRange> buckets(Timeline timeline, List<Stretch> fitted, BuildScale scale) {
        TreeSet<Integer> edges = new TreeSet<>();
        fitted.forEach(part -> edges.addAll(List.of(part.from(), part.to())));
        List<BuildRange> buckets = new ArrayList<>();
        int from = timeline.start();
        for (int to : edges.tailSet(from, false)) {
            BuildRange part = new BuildRange(from, to);
            buckets.addAll(
                    part.split(Math.min(part.size() / FEWEST_BUILDS_PER_BAR, (int) (scale.width(part) / BAR_WIDTH))));
            from = to;
        }
        return buckets;
    }

    /** Draws an axis of shares that reaches the given one, and returns the pixels that a share of 1 takes. */
    static double grid(Svg svg, BuildScale scale, int top, int bottom, double highest) {
        double ceiling = DoubleStream.of(CEILINGS)
                .filter(limit -> limit >= highest)
                .min()
                .orElse(1);
        double pixelsPerRate = (bottom - top) / ceiling;
        SvgPath grid = new SvgPath();
        for (double rate : new double[] {0, ceiling / 2, ceiling}) {
            double y = bottom - rate * pixelsPerRate;
            grid.horizontal(scale.left(), scale.right(), y);
            svg.text("fd-label", scale.left() - 8, y + 4, Svg.Anchor.END, Words.percent(rate));
        }
        svg.stroke("fd-grid", grid, Svg.Pen.FAINT);
        return pixelsPerRate;
    }
}
