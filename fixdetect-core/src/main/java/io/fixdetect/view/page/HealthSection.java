package io.fixdetect.view.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Cost;
import io.fixdetect.model.Issue;
import io.fixdetect.view.chart.RedBuildsChart;
import io.fixdetect.view.summary.Fix;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.HealthText;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.Words;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The top of an overview: whether CI is getting better, what costs most, whose that is, and what was fixed. */
public record HealthSection(JobStatus status, List<Fix> fixes, Function<Issue, IssueRow> rows) {
    private static final int WIDE_CHART = 520;
    private static final int NARROW_CHART = 340;
    private static final int FIXES_UNFOLDED = 4;

    public record Fixed(IssueRow row, String sentence) {}

    /** The key is what the filter takes. */
    public record Owner(String key, String name, String issues, String cost, boolean idle) {
        public String query() {
            return URLEncoder.encode(key, UTF_8);
        }
    }

    public HealthText text() {
        return HealthText.of(status);
    }

    public String wideChart() {
        return RedBuildsChart.of(status.analysis(), status.period(), WIDE_CHART);
    }

    public String narrowChart() {
        return RedBuildsChart.of(status.analysis(), status.period(), NARROW_CHART);
    }

    public String period() {
        return PeriodText.of(status.period());
    }

    public String longPeriod() {
        return PeriodText.of(status.longPeriod());
    }

    public List<IssueRow> costliest() {
        return status.costliest().stream().map(rows).toList();
    }

    public String fixCount() {
        return Words.count(fixes.size(), "issue");
    }

    /** Empty if all stand. */
    public String cameBack() {
        long count = fixes.stream().filter(Fix::cameBack).count();
        return count == 0 ? "" : "; " + Words.number(count) + " came back";
    }

    public List<Fixed> latestFixes() {
        return fixed().limit(FIXES_UNFOLDED).toList();
    }

    public List<Fixed> moreFixes() {
        return fixed().skip(FIXES_UNFOLDED).toList();
    }

    private Stream<Fixed> fixed() {
        return fixes.stream().map(fix -> new Fixed(rows.apply(fix.issue()), CostText.fix(fix)));
    }

    public List<Owner> owners() {
        return status.owners().stream()
                .map(share -> new Owner(
                        IssueFilter.plain(share.owner()),
                        share.owner().equals(IssueFilter.NO_OWNER) ? "No owner" : share.owner(),
                        Words.count(share.issues(), "open issue"),
                        CostText.phrase(share.cost()),
                        share.issues() == 0 && share.cost().equals(Cost.NONE)))
                .toList();
    }
}
