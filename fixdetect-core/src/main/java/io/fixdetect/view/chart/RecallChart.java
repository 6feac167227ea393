package io.fixdetect.view.chart;

import io.fixdetect.model.Estimate;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws, side by side, how much each way of selecting tests catches against how much it runs. */
public final class RecallChart {
    private static final int WIDTH = 900;
    private static final double TOP = 62;
    private static final double BOTTOM = 352;
    private static final double MARGIN = 50;
    private static final int TICKS = 5;
    private static final List<CurveStyle> STYLES = List.of(
            new CurveStyle("fit", Svg.Pen.BOLD),
            new CurveStyle("change", Svg.Pen.DASHED),
            new CurveStyle("values", Svg.Pen.DOTTED));

    /** The shares that were run and caught, with the interval of the latter. */
    public record Point(double run, Estimate caught) {}

    /** Up to three curves, of which the first is drawn with its interval. */
    public record Panel(String title, List<List<Point>> curves) {}

    private record CurveStyle(String colour, Svg.Pen pen) {}

    private final Svg svg = new Svg();
    private final double width;

    private RecallChart(int panels) {
        width = (double) WIDTH / panels - MARGIN - 24;
    }

    /** The names are those of each panel's curves. */
    public static String draw(String title, String across, List<String> names, List<Panel> panels) {
        RecallChart chart = new RecallChart(panels.size());
        Svg svg = chart.svg;
        int height = (int) BOTTOM + 78;
        svg.place(0, 0, SeriesChart.STYLE);
        svg.fill("paper", new SvgPath().bar(0, WIDTH, height, height), 1);
        svg.text("title", MARGIN, 22, Svg.Anchor.START, title);
        for (int i = 0; i < panels.size(); i++) {
            chart.draw(panels.get(i), MARGIN + (double) i * WIDTH / panels.size(), across);
        }
        Legend legend = new Legend(svg, MARGIN, WIDTH, (int) BOTTOM + 48);
        for (int i = 0; i < names.size(); i++) {
            legend.line(names.get(i), STYLES.get(i).colour, STYLES.get(i).pen);
        }
        legend.box("95% interval", "fit", 16, 10, 0.15);
        return svg.image("recall", WIDTH, height, "Recall against selection rate", title) + "\n";
    }

    private void draw(Panel panel, double left, String across) {
        svg.text("title", left, TOP - 14, Svg.Anchor.START, panel.title);
        svg.text("axis", left + width / 2, BOTTOM + 38, Svg.Anchor.MIDDLE, across);
        SvgPath grid = new SvgPath();
        for (int tick = 0; tick <= TICKS; tick++) {
            double share = (double) tick / TICKS;
            grid.horizontal(left, left + width, y(share)).vertical(left + width * share, TOP, BOTTOM);
            svg.text("axis", left - 8, y(share) + 4, Svg.Anchor.END, Words.percent(share));
            svg.text("axis", left + width * share, BOTTOM + 18, Svg.Anchor.MIDDLE, Words.percent(share));
        }
        svg.stroke("grid", grid, Svg.Pen.FAINT);
        List<Point> first = new ArrayList<>(panel.curves.get(0));
        SvgPath interval = new SvgPath();
        first.forEach(point -> interval.lineTo(left + width * point.run, y(point.caught.high())));
        Collections.reverse(first);
        first.forEach(point -> interval.lineTo(left + width * point.run, y(point.caught.low())));
        svg.fill("fit", interval, 0.15);
        for (int i = panel.curves.size() - 1; i >= 0; i--) {
            SvgPath line = new SvgPath();
            panel.curves.get(i).forEach(point -> line.lineTo(left + width * point.run, y(point.caught.value())));
            svg.stroke(STYLES.get(i).colour, line, STYLES.get(i).pen);
        }
    }

    private static double y(double share) {
        return BOTTOM - (BOTTOM - TOP) * share;
    }
}
