package io.fixdetect.view.chart;

import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Segment;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Series;
import io.fixdetect.ingest.SeriesCsv;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Figures;
import io.fixdetect.view.text.Words;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws a series with its fitted segments and change points. */
public final class SeriesChart {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 360;
    private static final double TOP = 56;
    private static final double BOTTOM = HEIGHT - 34;
    private static final double RIGHT = WIDTH - 24;
    private static final int TICKS = 5;
    private static final int LONGEST_LABEL = 20;
    private static final double GAP = 8;
    private static final int VALUES_PER_SPIKE = 20;
    private static final double SPANS_OFF = 3;

    static final String STYLE = "<style>svg{font-family:sans-serif;color:#1f2328}.paper{color:#fff}"
            + ".values{color:#6e7781}.fit{color:#0550ae}.change{color:#b3261e}"
            + "@media(prefers-color-scheme:dark){svg{color:#e6edf3}.paper{color:#0d1117}.values{color:#8d96a0}"
            + ".fit{color:#79c0ff}.change{color:#ff7b72}}</style>";

    private final Segmentation found;
    private final String summary;
    private final SeriesCsv csv;
    private final Series series;
    private final Svg svg = new Svg();
    private final double low;
    private final double high;
    private final double step;
    private final double left;

    public SeriesChart(SeriesCsv csv, Segmentation found, String summary) {
        this.found = found;
        this.summary = summary;
        this.csv = csv;
        series = csv.series();
        DoubleSummaryStatistics all = shown();
        double span = all.getMax() == all.getMin()
                ? Math.abs(all.getMax())
                : Math.max(all.getMax() - all.getMin(), 1e-12 * Math.abs(all.getMax()));
        step = roundStep(span < Double.MIN_NORMAL ? 1 : span / TICKS);
        low = step * Math.floor(all.getMin() / step);
        high = Math.max(low + step, step * Math.ceil(all.getMax() / step));
        left = 3 * GAP
                + Math.max(
                        Svg.widthOf(Figures.of(low + step, step)),
                        Math.max(Svg.widthOf(Figures.of(low, step)), Svg.widthOf(Figures.of(high, step))));
    }

    /** The fits and the values, apart from the few that lie so far off that they would flatten the rest. */
    private DoubleSummaryStatistics shown() {
        DoubleSummaryStatistics shown = new DoubleSummaryStatistics();
        found.segments().forEach(segment -> {
            shown.accept(segment.at(segment.start()));
            shown.accept(segment.at(segment.end() - 1));
        });
        double[] sorted = values().sorted().toArray();
        int outer = sorted.length / VALUES_PER_SPIKE;
        shown.accept(sorted[outer]);
        shown.accept(sorted[sorted.length - 1 - outer]);
        double span = shown.getMax() - shown.getMin();
        double least = shown.getMin() - SPANS_OFF * span;
        double most = shown.getMax() + SPANS_OFF * span;
        values().filter(value -> span == 0 || (value >= least && value <= most)).forEach(shown);
        return shown;
    }

    private DoubleStream values() {
        return IntStream.range(0, series.length()).mapToDouble(series::value);
    }

    /** The next of 1, 2, 5, 10 and so on. */
    static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= least)
                        .findFirst()
                        .orElse(10);
    }

    public String draw() {
        svg.place(0, 0, STYLE);
        svg.fill("paper", new SvgPath().bar(0, WIDTH, HEIGHT, HEIGHT), 1);
        long cutOff = values().filter(value -> value < low || value > high).count();
        String note = cutOff == 0 ? "" : " " + Words.count(cutOff, "spike") + " cut off.";
        svg.text("title", left, 22, Svg.Anchor.START, Clip.middle(summary, 100) + note);
        drawAxes();
        drawValues();
        drawChanges();
        SvgPath fit = new SvgPath();
        for (Segment segment : found.segments()) {
            fit.moveTo(x(segment.start()) - 1, y(segment.at(segment.start())))
                    .lineTo(x(segment.end() - 1) + 1, y(segment.at(segment.end() - 1)));
        }
        svg.stroke("fit", fit, Svg.Pen.BOLD);
        return svg.image("series", WIDTH, HEIGHT, csv.name(), summary) + "\n";
    }

    private void drawAxes() {
        SvgPath grid = new SvgPath();
        for (long tick = Math.round(low / step); tick <= Math.round(high / step); tick++) {
            double value = (double) tick * step;
            grid.horizontal(left, RIGHT, y(value));
            svg.text("axis", left - GAP, y(value) + 4, Svg.Anchor.END, Figures.of(value, step));
        }
        for (int index = 0, stride = (int) roundStep(Math.max(1, series.length() / 6.0));
                index < series.length();
                index += stride) {
            grid.vertical(x(index), BOTTOM, BOTTOM + 5);
            writeInside("axis", x(index), BOTTOM + 19, nameOf(index));
        }
        svg.stroke("grid", grid, Svg.Pen.FAINT);
    }

    /** Of the values in one pixel, only the extremes, so that a spike shows however long the series is. */
    private void drawValues() {
        SvgPath line = new SvgPath();
        int perPixel = (int) Math.max(1, series.length() / (RIGHT - left));
        for (int start = 0; start < series.length(); start += perPixel) {
            DoubleSummaryStatistics near = IntStream.range(start, Math.min(series.length(), start + perPixel))
                    .mapToDouble(series::value)
                    .summaryStatistics();
            line.lineTo(x(start), y(near.getMin()));
            if (near.getMax() > near.getMin()) {
                line.lineTo(x(start), y(near.getMax()));
            }
        }
        svg.stroke("values", line, Svg.Pen.THIN);
    }

    private void drawChanges() {
        SvgPath ranges = new SvgPath();
        SvgPath marks = new SvgPath();
        double free = 0;
        for (Change change : found.changes()) {
            change.range()
                    .ifPresent(range ->
                            ranges.bar(x(range.first()), x(range.last()) - x(range.first()), BOTTOM, BOTTOM - TOP));
            marks.vertical(x(change.index()), TOP - 6, BOTTOM);
            String name = nameOf(change.index());
            if (x(change.index()) - Svg.widthOf(name) / 2 > free) {
                free = writeInside("change", x(change.index()), TOP - 10, name) + GAP;
            }
        }
        svg.fill("change", ranges, 0.12);
        svg.stroke("change", marks, Svg.Pen.DASHED);
    }

    /** Centres the text as far as the picture allows, and returns where it ends. */
    private double writeInside(String className, double x, double y, String text) {
        double half = Svg.widthOf(text) / 2;
        double middle = Math.max(half, Math.min(WIDTH - half, x));
        svg.text(className, middle, y, Svg.Anchor.MIDDLE, text);
        return middle + half;
    }

    private String nameOf(int index) {
        return Clip.middle(csv.label(index).orElse(Integer.toString(csv.row(index))), LONGEST_LABEL);
    }

    private double x(int index) {
        return left + (RIGHT - left) * index / Math.max(1, series.length() - 1);
    }

    private double y(double value) {
        return BOTTOM - (BOTTOM - TOP) * Math.max(0, Math.min(1, (value - low) / (high - low)));
    }
}
