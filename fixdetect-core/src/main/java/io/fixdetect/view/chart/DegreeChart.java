package io.fixdetect.view.chart;

import io.fixdetect.causal.Degrees;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** An issue's error-causing degree over the builds, with its interval, as an SVG that lines up with {@link IssueChart}. */
public final class DegreeChart {
    private static final int TOP = 10;
    private static final int BOTTOM = 120;
    private static final double INTERVAL_OPACITY = 0.18;

    private DegreeChart() {}

    /** The width is in pixels, at least 300. */
    public static String of(Issue issue, Settings settings, int width) {
        Measure measure = Measure.named(settings.measure());
        List<Degrees.Period> periods =
                Degrees.of(issue.timeline(), measure, settings.confidence()).periods();
        BuildAxis axis = new BuildAxis(issue, width);
        BuildScale scale = axis.scale();
        Svg svg = new Svg();
        double low = -roundedUp(
                periods.stream().mapToDouble(period -> -period.degree().low()).reduce(0, Math::max));
        double high = roundedUp(
                periods.stream().mapToDouble(period -> period.degree().high()).reduce(0.01, Math::max));
        DoubleUnaryOperator y = value -> BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP);
        drawGrid(svg, scale, y, low, high);

        SvgPath intervals = new SvgPath();
        SvgPath line = new SvgPath();
        for (Degrees.Period period : periods) {
            Estimate degree = period.degree();
            double left = scale.x(period.from());
            double right = scale.x(period.to());
            double bottom = y.applyAsDouble(degree.low());
            intervals.bar(left, right - left, bottom, bottom - y.applyAsDouble(degree.high()));
            line.step(left, right, y.applyAsDouble(degree.value()));
        }
        svg.fill("fd-change", intervals, INTERVAL_OPACITY);
        svg.stroke("fd-fitted", line, Svg.Pen.BOLD);
        axis.draw(svg, BOTTOM);

        Legend legend = axis.legend(svg, BOTTOM);
        legend.line(measure.title(), "fd-fitted", Svg.Pen.BOLD);
        legend.box(Words.confidence(settings.confidence()) + " interval", "fd-change", 12, 12, INTERVAL_OPACITY);
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "Error-causing degree: " + issue.title(),
                describe(measure, periods));
    }

    private static void drawGrid(Svg svg, BuildScale scale, DoubleUnaryOperator y, double low, double high) {
        SvgPath grid = new SvgPath();
        double lastLabel = Double.POSITIVE_INFINITY;
        for (double value : new double[] {low, 0, high}) {
            double height = y.applyAsDouble(value);
            grid.horizontal(scale.left(), scale.right(), height);
            if (lastLabel - height > Svg.FONT_SIZE) {
                svg.text("fd-label", scale.left() - 8, height + 4, Svg.Anchor.END, Words.decimal(value));
                lastLabel = height;
            }
        }
        svg.stroke("fd-grid", grid, Svg.Pen.FAINT);
        svg.uprightText("fd-label", Svg.FONT_SIZE, (TOP + BOTTOM) / 2.0, "Degree");
    }

    /** To one significant digit. */
    private static double roundedUp(double value) {
        double unit = Math.pow(10, Math.floor(Math.log10(value)));
        return value == 0 ? 0 : Math.ceil(value / unit - 1e-9) * unit;
    }

    private static String describe(Measure measure, List<Degrees.Period> periods) {
        return measure.title() + " in " + Words.count(periods.size(), "period") + ", from "
                + CauseSentences.degree(periods.get(0).degree()) + " to "
                + CauseSentences.degree(periods.get(periods.size() - 1).degree()) + ".";
    }
}
