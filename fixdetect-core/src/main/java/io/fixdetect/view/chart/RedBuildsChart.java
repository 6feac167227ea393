package io.fixdetect.view.chart;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildCost;
import io.fixdetect.model.Period;
import io.fixdetect.model.Tally;
import io.fixdetect.view.summary.Week;
import io.fixdetect.view.text.PeriodText;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The share of builds that flakes turned red, as a bar for each week or, without dates, for each ten builds. Those of the period are darker. */
public final class RedBuildsChart {
    private static final int LEFT = 44;
    private static final int RIGHT_MARGIN = 8;
    private static final int TOP = 10;
    private static final int BOTTOM = 160;
    private static final int ROOM_FOR_DATE = 92;
    private static final double EARLIER = 0.35;

    private RedBuildsChart() {}

    private static final int BUILDS_PER_BAR = 10;
    private static final int MOST_BARS = 26;

    private record Bar(String label, Tally red, boolean inPeriod) {}

    /** Empty where there are not two bars to compare. */
    public static String of(Analysis analysis, Period period, int width) {
        List<Bar> bars = period instanceof Period.Dates dates ? byWeek(analysis, dates) : byBuilds(analysis, period);
        return bars.size() < 2
                ? ""
                : draw(bars, period instanceof Period.Dates ? "by week" : "per ten builds", period, width);
    }

    /** A week is in the period if most of it is. */
    private static List<Bar> byWeek(Analysis analysis, Period.Dates period) {
        return Week.of(analysis, period).stream()
                .map(week -> new Bar(
                        week.monday().toString(),
                        week.red(),
                        week.monday()
                                .plusDays(4)
                                .atStartOfDay(ZoneOffset.UTC)
                                .toInstant()
                                .isAfter(period.from())))
                .toList();
    }

    private static List<Bar> byBuilds(Analysis analysis, Period period) {
        Map<Integer, List<BuildCost>> tens = analysis.buildCosts().stream()
                .filter(build -> build.at().buildsAgo() < Math.min(analysis.mainBuilds(), MOST_BARS * BUILDS_PER_BAR))
                .collect(Collectors.groupingBy(build -> build.at().buildsAgo() / BUILDS_PER_BAR));
        return tens.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .map(ten -> new Bar(
                        (ten.getKey() + 1) * BUILDS_PER_BAR + " ago",
                        new Tally(
                                ten.getValue().stream()
                                        .mapToInt(build -> build.cost().redBuilds())
                                        .sum(),
                                ten.getValue().size()),
                        period.contains(ten.getValue().get(0).at())))
                .toList();
    }

    private static String draw(List<Bar> bars, String unit, Period period, int width) {
        Svg svg = new Svg();
        BuildScale scale = new BuildScale(new BuildRange(0, bars.size()), LEFT, width - RIGHT_MARGIN);
        double pixelsPerRate = RatePlot.grid(
                svg,
                scale,
                TOP,
                BOTTOM,
                bars.stream()
                        .filter(bar -> bar.red().runs() > 0)
                        .mapToDouble(bar -> bar.red().rate())
                        .max()
                        .orElse(0));
        double slot = scale.x(1) - scale.x(0);
        int step = (int) Math.ceil(ROOM_FOR_DATE / slot);
        SvgPath earlier = new SvgPath();
        SvgPath inPeriod = new SvgPath();
        SvgPath idle = new SvgPath();
        SvgPath ticks = new SvgPath();
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            if (bar.red().runs() == 0) {
                idle.horizontal(scale.x(i), scale.x(i + 1), BOTTOM - 3);
            } else {
                (bar.inPeriod ? inPeriod : earlier)
                        .bar(
                                scale.x(i) + slot * 0.1,
                                slot * 0.8,
                                BOTTOM,
                                Math.max(1, bar.red().rate() * pixelsPerRate));
            }

            if (i % step == 0 && scale.x(i) + Svg.widthOf(bar.label) <= width) {
                ticks.vertical(scale.x(i) + slot * 0.1, BOTTOM + 1, BOTTOM + 6);
                svg.text("fd-label", scale.x(i), BOTTOM + 19, Svg.Anchor.START, bar.label);
            }
        }
        svg.stroke("fd-grid", ticks, Svg.Pen.FAINT);
        svg.fill("fd-observed", earlier, EARLIER);
        svg.fill("fd-observed", inPeriod, 1);
        svg.stroke("fd-not-run", idle, Svg.Pen.DOTTED);
        Legend legend = new Legend(svg, LEFT, width, BOTTOM + 26);
        legend.box("Turned red by flakes, " + unit, "fd-observed", 12, 12, 1);
        if (!earlier.isEmpty()) {
            legend.box("Before the last " + PeriodText.length(period), "fd-observed", 12, 12, EARLIER);
        }
        if (!idle.isEmpty()) {
            legend.line("No builds", "fd-not-run", Svg.Pen.DOTTED);
        }
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "The share of builds that flakes turned red, " + unit,
                bars.stream()
                        .map(bar -> bar.red().failed() + " of " + bar.red().runs())
                        .collect(Collectors.joining(", ", "From " + bars.get(0).label + " on: ", ".")));
    }
}
