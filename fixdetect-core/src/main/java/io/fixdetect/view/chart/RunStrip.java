package io.fixdetect.view.chart;

import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.List;

/**
 * The foot of an issue's chart: a tall mark where it failed, a low one where it passed, and dots where its tests did not
 * run. Where builds share a mark, one failure makes it tall, so that no failure is ever lost to the scale.
 */
final class RunStrip {
    static final int BOTTOM = 250;

    private static final int FAILED_HEIGHT = 20;
    private static final int PASSED_HEIGHT = 6;
    private static final int NARROWEST_MARK = 3;
    private static final int NARROWEST_SPACED_MARK = 6;
    private static final double PASSED_OPACITY = 0.6;

    private RunStrip() {}

    static void draw(Timeline timeline, Svg svg, BuildScale scale, Legend legend) {
        BuildRange known = new BuildRange(timeline.start(), scale.shown().to());
        List<BuildRange> cells = known.split((int) (scale.width(known) / NARROWEST_MARK));
        boolean spaced = scale.width(known) >= NARROWEST_SPACED_MARK * known.size();
        double gap = spaced ? 2 : 0;

        List<BuildRange> clean =
                cells.stream().filter(cell -> isClean(cell.in(timeline))).toList();
        SvgPath passed = new SvgPath();
        SvgPath somePassed = new SvgPath();
        BuildRange lead = BuildRange.ofLead(timeline, scale.shown());
        boolean eachPassed = timeline.lead().passes()
                == timeline.lead().to() - timeline.lead().from();
        for (BuildRange range : lead.split(spaced && eachPassed ? lead.size() : 1)) {
            (eachPassed ? passed : somePassed)
                    .bar(scale.x(range.from()), scale.width(range) - gap, BOTTOM, PASSED_HEIGHT);
        }
        for (BuildRange range : spaced ? clean : BuildRange.stretches(clean, cell -> true)) {
            passed.bar(scale.x(range.from()), scale.width(range) - gap, BOTTOM, PASSED_HEIGHT);
        }
        SvgPath failed = new SvgPath();
        for (BuildRange cell : cells) {
            if (cell.in(timeline).failed() > 0) {
                failed.bar(
                        scale.x(cell.from()), Math.max(2, scale.width(cell) - Math.max(1, gap)), BOTTOM, FAILED_HEIGHT);
            }
        }
        SvgPath notRun = new SvgPath();
        for (BuildRange range :
                BuildRange.stretches(cells, cell -> cell.in(timeline).runs() == 0)) {
            notRun.horizontal(scale.x(range.from()), scale.x(range.to()), BOTTOM - PASSED_HEIGHT / 2.0);
        }

        svg.text("fd-label", scale.left() - 8, BOTTOM - 2, Svg.Anchor.END, "Runs");
        svg.fill("fd-passed", passed, PASSED_OPACITY);
        svg.stroke("fd-not-run", notRun, Svg.Pen.DOTTED);
        svg.fill("fd-failed", failed, 1);
        legend.box("Failed", "fd-failed", 5, 14, 1);
        legend.box("Passed", "fd-passed", 10, PASSED_HEIGHT, PASSED_OPACITY);
        if (!somePassed.isEmpty()) {
            svg.fill("fd-passed", somePassed, PASSED_OPACITY / 2);
            legend.box("Passed in some builds", "fd-passed", 10, PASSED_HEIGHT, PASSED_OPACITY / 2);
        }
        if (!notRun.isEmpty()) {
            legend.line("Not run", "fd-not-run", Svg.Pen.DOTTED);
        }
    }

    private static boolean isClean(Tally tally) {
        return tally.runs() > 0 && tally.failed() == 0;
    }
}
