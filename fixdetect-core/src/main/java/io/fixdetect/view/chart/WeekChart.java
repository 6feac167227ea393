package io.fixdetect.view.chart;

import io.fixdetect.model.Period;
import io.fixdetect.view.summary.Week;
import io.fixdetect.view.text.PeriodText;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;

/** The share of builds that flakes turned red, as a bar for each week. Those of the period are darker. */
public final class WeekChart {
    private static final int LEFT = 44;
    private static final int RIGHT_MARGIN = 8;
    private static final int TOP = 10;
    private static final int BOTTOM = 160;
    private static final int ROOM_FOR_DATE = 92;
    private static final double EARLIER = 0.35;

    private WeekChart() {}

    public static String of(List<Week> weeks, Period period, int width) {
        Svg svg = new Svg();
        BuildScale scale = new BuildScale(new BuildRange(0, weeks.size()), LEFT, width - RIGHT_MARGIN);
        double pixelsPerRate = RatePlot.grid(
                svg,
                scale,
                TOP,
                BOTTOM,
                weeks.stream()
                        .filter(week -> week.red().runs() > 0)
                        .mapToDouble(week -> week.red().rate())
                        .max()
                        .orElse(0));
        double slot = scale.x(1) - scale.x(0);
        int step = (int) Math.ceil(ROOM_FOR_DATE / slot);
        SvgPath earlier = new SvgPath();
        SvgPath inPeriod = new SvgPath();
        SvgPath idle = new SvgPath();
        SvgPath ticks = new SvgPath();
        for (int i = 0; i < weeks.size(); i++) {
            Week week = weeks.get(i);
            if (week.red().runs() == 0) {
                idle.horizontal(scale.x(i), scale.x(i + 1), BOTTOM - 3);
            } else {
                (isMostlyIn(period, week.monday()) ? inPeriod : earlier)
                        .bar(
                                scale.x(i) + slot * 0.1,
                                slot * 0.8,
                                BOTTOM,
                                Math.max(1, week.red().rate() * pixelsPerRate));
            }
            String day = week.monday().toString();
            if (i % step == 0 && scale.x(i) + Svg.widthOf(day) <= width) {
                ticks.vertical(scale.x(i) + slot * 0.1, BOTTOM + 1, BOTTOM + 6);
                svg.text("fd-label", scale.x(i), BOTTOM + 19, Svg.Anchor.START, day);
            }
        }
        svg.stroke("fd-grid", ticks, Svg.Pen.FAINT);
        svg.fill("fd-observed", earlier, EARLIER);
        svg.fill("fd-observed", inPeriod, 1);
        svg.stroke("fd-not-run", idle, Svg.Pen.DOTTED);
        Legend legend = new Legend(svg, LEFT, width, BOTTOM + 26);
        legend.box("Red builds by week", "fd-observed", 12, 12, EARLIER);
        legend.box("Last " + PeriodText.length(period), "fd-observed", 12, 12, 1);
        if (!idle.isEmpty()) {
            legend.line("No builds", "fd-not-run", Svg.Pen.DOTTED);
        }
        return svg.image(
                "fd-chart",
                width,
                legend.bottom(),
                "The share of builds that flakes turned red, by week",
                weeks.stream()
                        .map(week -> week.red().failed() + " of " + week.red().runs())
                        .collect(Collectors.joining(
                                ", ", "From the week of " + weeks.get(0).monday() + " on: ", ".")));
    }

    private static boolean isMostlyIn(Period period, LocalDate monday) {
        return period instanceof Period.Dates dates
                && monday.plusDays(4).atStartOfDay(ZoneOffset.UTC).toInstant().isAfter(dates.from());
    }
}
