package io.fixdetect.view.chart;

import io.fixdetect.model.Issue;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.text.Words;
import java.util.List;

/**
 * An issue's failures over all builds, as a word-sized SVG: bars on a line that is solid where its tests ran and dotted
 * where they did not. Those of one job share their horizontal scale, so that they compare down a list.
 */
public final class Sparkline {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 28;
    private static final int BASE = 25;
    private static final int MOST_BARS = 40;
    private static final int LOWEST_BAR = 5;

    private Sparkline() {}

    public static String of(Issue issue) {
        Timeline timeline = issue.timeline();
        BuildScale scale = new BuildScale(new BuildRange(0, timeline.builds().size()), 0, WIDTH);
        List<BuildRange> buckets = scale.shown().split(MOST_BARS).stream()
                .filter(bucket -> bucket.to() > timeline.start())
                .toList();
        int most = buckets.stream()
                .mapToInt(bucket -> bucket.in(timeline).failed())
                .max()
                .orElse(1);
        SvgPath bars = new SvgPath();
        for (BuildRange bucket : buckets) {
            int failed = bucket.in(timeline).failed();
            if (failed > 0) {
                int height = Math.max(LOWEST_BAR, (BASE - 3) * failed / most);
                bars.bar(scale.x(bucket.from()), scale.width(bucket) - 1, BASE - 1, height);
            }
        }
        SvgPath ran = new SvgPath();
        BuildRange.stretches(buckets, bucket -> bucket.in(timeline).runs() > 0)
                .forEach(stretch -> ran.bar(scale.x(stretch.from()), scale.width(stretch), BASE + 2, 2));
        BuildRange lead = BuildRange.ofLead(timeline, scale.shown());
        if (lead.size() > 0) {
            ran.bar(scale.x(lead.from()), scale.width(lead), BASE + 2, 2);
        }
        SvgPath notRun = new SvgPath();
        BuildRange.stretches(buckets, bucket -> bucket.in(timeline).runs() == 0)
                .forEach(stretch -> notRun.horizontal(scale.x(stretch.from()), scale.x(stretch.to()), BASE + 1));

        Svg svg = new Svg();
        svg.stroke("fd-grid", new SvgPath().horizontal(0, scale.x(lead.from()), BASE + 1.5), Svg.Pen.FAINT);
        svg.fill("fd-passed", ran, 0.6);
        svg.stroke("fd-not-run", notRun, Svg.Pen.DOTTED);
        svg.fill("fd-failed", bars, 1);
        return svg.image(
                "fd-sparkline",
                WIDTH,
                HEIGHT,
                "Failures over " + Words.count(timeline.builds().size(), "build"),
                "First in " + Words.build(issue.firstFailedBuild()) + ", last in "
                        + Words.build(issue.lastFailedBuild()) + ".");
    }
}
