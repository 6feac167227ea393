package io.fixdetect.view.text;

import io.fixdetect.model.Cost;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.view.summary.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an issue has cost and saved, in whole sentences. Whatever is an estimate says so. */
public final class CostText {
    private CostText() {}

    public static List<String> of(Issue issue) {
        Period period = issue.costs().recent();
        Cost lately = issue.costs().in(period);
        Cost total = issue.costs().total();
        List<String> sentences = new ArrayList<>();
        sentences.add(in(issue, period));
        if (!total.equals(lately)) {
            sentences.add("In all, it has cost " + phrase(total) + ".");
        }
        saved(issue).ifPresent(sentences::add);
        return sentences;
    }

    /** For a list, which says nothing of a cost that there was not, and has dates only where its period does. */
    public static List<String> inList(Issue issue, Period period) {
        List<String> sentences = new ArrayList<>();
        if (period instanceof Period.Dates) {
            issue.timeOf(issue.lastFailedBuild())
                    .time()
                    .ifPresent(time -> sentences.add("Its last failure was on " + PeriodText.day(time) + "."));
        }
        if (!issue.costs().in(period).equals(Cost.NONE)) {
            sentences.add(in(issue, period));
        }
        saved(issue).ifPresent(sentences::add);
        return sentences;
    }

    /** Red builds on side branches are named, since the issue's chart does not show them. */
    private static String in(Issue issue, Period period) {
        int onSide = issue.costs()
                .sum(build -> !build.main() && period.contains(build.at()))
                .redBuilds();
        return "It cost " + phrase(issue.costs().in(period)) + " in " + PeriodText.of(period) + "."
                + (onSide == 0 ? "" : " Side branches had " + Words.number(onSide) + " of those red builds.");
    }

    private static Optional<String> saved(Issue issue) {
        return issue.costs()
                .saved()
                .filter(saved -> saved.redBuilds() + saved.retries() > 0)
                .map(saved -> "The fix has saved an estimated " + phrase(saved)
                        + ", if it would have gone on at its old rate.");
    }

    /** "3 red builds and 12 retries (about 4 minutes)", or "nothing". */
    public static String phrase(Cost cost) {
        List<String> parts = new ArrayList<>();
        if (cost.redBuilds() > 0) {
            parts.add(Words.count(cost.redBuilds(), "red build"));
        }
        if (cost.retries() > 0) {
            parts.add(retries(cost)
                    + (cost.retryTime().toSeconds() == 0 ? "" : " (about " + PeriodText.span(cost.retryTime()) + ")"));
        }
        return parts.isEmpty() ? "nothing" : String.join(" and ", parts);
    }

    private static String retries(Cost cost) {
        return Words.number(cost.retries()) + (cost.retries() == 1 ? " retry" : " retries");
    }

    /** "The fix came in #40, and was confirmed in #81 on 2031-05-09; fixing it took about 8 days.". */
    public static String fix(Fix fix) {
        String came = fix.issue()
                .change()
                .filter(unused -> fix.stands())
                .map(change -> "came in " + Words.builds(change.firstBuild(), change.lastBuild()) + ", and ")
                .orElse("");
        return "The fix " + came + "was confirmed in " + PeriodText.build(fix.issue(), fix.confirmedIn())
                + fix.took()
                        .map(time -> "; fixing it took about " + PeriodText.span(time))
                        .orElse("") + "."
                + (fix.cameBack() ? " It has come back since." : "");
    }
}
