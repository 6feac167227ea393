package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.build;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import io.fixdetect.view.summary.OwnEvents;
import io.fixdetect.view.summary.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** How an issue stands: one plain sentence, and the statistics behind it. Each count names the builds that it covers. */
public final class IssueSentences {
    private IssueSentences() {}

    static String lead(Issue issue) {
        String last = build(issue.lastFailedBuild());
        return switch (issue.state()) {
            case OPEN, IMPROVED, REOPENED -> failing(issue);
            case FIXED -> "It is fixed: " + evidence(issue) + ruledOut(issue) + ".";
            case CONFIRMING -> "It may be fixed: " + evidence(issue) + ", " + needed(issue) + ".";
            case DORMANT -> "It has passed " + cleanRuns(issue) + ", but it failed too rarely for that to prove a fix.";
            case WEAKENED ->
                "It last failed in " + last + ", but its test was then weakened, so it is not known to be fixed.";
            case NOT_RUN ->
                "Its tests were skipped or missing after "
                        + build(Stretch.all(issue.timeline()).lastBuild()) + ", so it is not known to be fixed.";
        };
    }

    private static String failing(Issue issue) {
        List<Stretch> rates = Stretch.ofRates(issue);
        Stretch now = rates.get(rates.size() - 1);
        OptionalInt back = Stretch.cameBackIn(issue);
        String last = build(issue.lastFailedBuild());
        if (back.isPresent() && (issue.state() == State.REOPENED || now.from() < back.getAsInt())) {
            return "It is back after " + (wasWeakened(issue) ? "its test was weakened" : "a confirmed fix")
                    + (issue.state() == State.IMPROVED ? ", though rarer than before" : "") + ": it "
                    + failures(Stretch.since(issue.timeline(), back.getAsInt()), last);
        }
        if (rates.size() == 1) {
            return "It " + failures(now, last);
        }
        return "It fails " + (issue.isRegression() ? "more" : "less") + " often than it used to: it "
                + failures(now, last);
    }

    private static String failures(Stretch runs, String last) {
        Tally tally = runs.tally();
        String first = build(runs.firstBuild());
        if (tally.failed() == 1 && first.equals(last)) {
            return "failed in " + last
                    + (tally.runs() == 1
                            ? ", its latest run."
                            : ", and has passed " + all(tally.runs() - 1) + " since.");
        }
        return "failed in " + of(tally) + " from " + first + " on, "
                + (tally.failed() == 1 ? "which was " : "most recently in ") + last + ".";
    }

    private static boolean wasWeakened(Issue issue) {
        return OwnEvents.latestStop(issue).map(Event::state).equals(Optional.of(State.WEAKENED));
    }

    private static String evidence(Issue issue) {
        return issue.fixEvidence()
                        .reruns()
                        .map(reruns -> new VerificationText(reruns).comparison() + ". It")
                        .orElse("it")
                + " has " + (issue.fixEvidence().reruns().isPresent() ? "also " : "") + "passed " + cleanRuns(issue);
    }

    private static String cleanRuns(Issue issue) {
        return all(issue.cleanRuns()) + " since it last failed in " + build(issue.lastFailedBuild());
    }

    private static String all(int runs) {
        return runs == 1 ? "its 1 run" : "all " + count(runs, "run");
    }

    private static String needed(Issue issue) {
        if (issue.fixEvidence().weakening().isPresent()) {
            return "but its test was weakened, so passes will not confirm that";
        }
        return issue.cleanRunsNeeded() >= Issue.OUT_OF_REACH
                ? "but only reruns with and without the fix can confirm that"
                : "and about " + number(issue.cleanRunsNeeded()) + " more would confirm that";
    }

    private static String of(Tally tally) {
        return number(tally.failed()) + " of " + count(tally.runs(), "run");
    }

    /** "12 of 28 runs (43%) from #2 to #29". */
    public static String runs(Stretch runs) {
        Tally tally = runs.tally();
        return of(tally)
                + (tally.failed() == 0 || tally.runs() == 1 ? "" : " (" + Words.percent(tally.rate()) + ")")
                + (tally.runs() == 1 ? " in " : " from ")
                + Words.builds(runs.firstBuild(), runs.lastBuild());
    }

    /** "It first failed in #2 on 2031-05-01, and last in #22 on 2031-05-09.", and how it had passed before. */
    public static String life(Issue issue) {
        String first = PeriodText.build(issue, issue.firstFailedBuild());
        String failures = issue.firstFailedBuild().equals(issue.lastFailedBuild())
                ? "It has failed only in " + first + "."
                : "It first failed in " + first + ", and last in " + PeriodText.build(issue, issue.lastFailedBuild())
                        + ".";
        return failures + passesBefore(issue);
    }

    /** A sentence with a space before it, or the empty string. */
    public static String passesBefore(Issue issue) {
        Timeline timeline = issue.timeline();
        int passes = timeline.lead().passes();
        if (passes == 0) {
            return "";
        }
        String from = timeline.builds().get(timeline.lead().from());
        String to = timeline.builds().get(timeline.lead().to() - 1);
        return " Before " + build(issue.firstFailedBuild()) + ", it had passed "
                + (passes == 1
                        ? "in " + build(from)
                        : count(passes, "run") + " in a row, from " + Words.builds(from, to))
                + (issue.causes().introduced().mayBeEarlier() ? ", but a flake can do that by chance." : ".");
    }

    /** Whole sentences, for whoever wants to check the verdict. */
    public static List<String> statistics(Issue issue) {
        List<String> sentences = new ArrayList<>();
        Stretch all = Stretch.all(issue.timeline());
        List<Stretch> rates = Stretch.ofRates(issue);
        sentences.add("In all, it failed in " + runs(all) + ".");
        if (!rates.equals(List.of(all))) {
            sentences.add(rates.stream()
                    .map(IssueSentences::runs)
                    .collect(Collectors.joining(", and then in ", "It failed in ", ".")));
        }
        issue.change().map(change -> step(issue, change)).ifPresent(sentences::add);

        Tally side = issue.fixEvidence().onSideBranches();
        if (side.runs() > 0) {
            sentences.add("On side branches that start from " + build(issue.lastFailedBuild())
                    + " or later, and may lack the fix, it failed in " + of(side) + ".");
        }
        return sentences;
    }

    private static String step(Issue issue, ChangePoint change) {
        String what =
                switch (change.kind()) {
                    case FIX -> "it has stopped";
                    case IMPROVEMENT -> "its rate has dropped";
                    case REGRESSION -> "its rate has risen";
                };
        return "The probability that " + what + " is "
                + Words.confidence(change.kind() == ChangePoint.Kind.FIX ? issue.confidence() : change.confidence())
                + ", and the change came in " + Words.builds(change.firstBuild(), change.lastBuild()) + ".";
    }

    /** A flake that has become ten times rarer must not read as gone. A hard break has no rate to speak of. */
    private static String ruledOut(Issue issue) {
        double before = Stretch.ofRates(issue).get(0).tally().rate();
        return issue.fixEvidence()
                .rateUnder()
                .filter(now -> issue.costs().flaky() && now < before && now < 0.5)
                .map(now -> ", so it now fails fewer than 1 run in " + number((long) (1 / now)))
                .orElse("");
    }
}
