package io.fixdetect.view.page;

import io.fixdetect.model.BuildList;
import io.fixdetect.model.Issue;
import io.fixdetect.view.chart.IssueChart;
import io.fixdetect.view.summary.TestSummary;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** What a test's page shows, in the report and in Jenkins. */
public record TestPage(TestSummary summary, Function<Issue, IssueRow> toRow) {
    private static final int MOST_FAILURES = 100;

    /** A build in which it failed, and the issues that it showed there. */
    public record FailedRun(String id, String build, String day, List<IssueRow> rows) {}

    public String name() {
        return summary.test().value();
    }

    public String sentence() {
        return Sentences.runs(summary);
    }

    public String wideChart() {
        return chart(IssuePage.WIDE_CHART);
    }

    public String narrowChart() {
        return chart(IssuePage.NARROW_CHART);
    }

    private String chart(int width) {
        return summary.timeline()
                .map(timeline -> IssueChart.of(summary.test(), timeline, width))
                .orElse("");
    }

    public List<IssueRow> rows() {
        return summary.issues().stream().map(toRow).toList();
    }

    /** The latest, newest first. */
    public List<FailedRun> failures() {
        return summary.timeline().stream()
                .flatMap(timeline -> timeline.failedBuilds()
                        .boxed()
                        .sorted(Comparator.reverseOrder())
                        .limit(MOST_FAILURES)
                        .map(build -> failure(timeline.buildList(), build)))
                .toList();
    }

    private FailedRun failure(BuildList builds, int build) {
        String id = builds.ids().get(build);
        return new FailedRun(
                id,
                Words.build(id),
                PeriodText.dayOf(builds.at(build)),
                summary.issues().stream()
                        .filter(issue -> issue.timeline()
                                .of(summary.test())
                                .filter(own -> own.buildList().equals(builds) && own.failed(build))
                                .isPresent())
                        .map(toRow)
                        .toList());
    }

    public long earlierFailures() {
        return Math.max(
                0,
                summary.timeline()
                                .map(timeline -> timeline.failedBuilds().count())
                                .orElse(0L)
                        - MOST_FAILURES);
    }
}
