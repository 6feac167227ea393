package io.fixdetect.view.text;

import static java.util.stream.Collectors.joining;

import io.fixdetect.causal.Measure;
import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Blame;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Causes;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Transition;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.OwnEvents;
import io.fixdetect.view.summary.TestSummary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Results for a terminal or a build log. */
public final class PlainText {
    private static final int MOST_TESTS = 3;
    private static final int MOST_OUTAGES = 3;
    private static final int MOST_ENTRIES = 50;

    private static final int MOST_QUIET_ISSUES = 10;

    private final TextLines lines = new TextLines();

    private PlainText() {}

    public static String of(Analysis analysis) {
        return of(JobStatus.of(analysis));
    }

    public static String of(JobStatus status) {
        Analysis analysis = status.analysis();
        PlainText out = new PlainText();
        out.lines.add(Sentences.totals(analysis));
        out.lines.add(counts(analysis.issues()));
        if (status.isPeriodAsked() || !analysis.issues().isEmpty()) {
            out.lines.add(HealthText.of(status).summary());
        }
        TextLines.first(
                MOST_OUTAGES,
                StatusSummary.outages(analysis),
                outage -> out.lines.add(Sentences.outage(outage)),
                more -> out.lines.add("... and " + Words.count(more, "older outage") + "."));
        if (status.isPeriodAsked()) {
            out.period(status);
        }
        out.issues(status);
        for (BuildReview branch : StatusSummary.troubledBranches(analysis)) {
            out.lines.paragraph(Sentences.heading(branch));
            StatusSummary.caveats(branch).forEach(out.lines::add);
            out.findings(branch);
        }
        return out.lines.toString();
    }

    private void period(JobStatus status) {
        HealthText health = HealthText.of(status);
        lines.add("");
        Stream.concat(Stream.of(health.heading()), health.rows().stream())
                .forEach(row ->
                        lines.add(String.format(Locale.ROOT, "%-34s%-22s%s", row.label(), row.now(), row.before())
                                .stripTrailing()));
    }

    private void issues(JobStatus status) {
        List<Issue> matching = status.matching();
        Map<State, Integer> shown = new EnumMap<>(State.class);
        String owners = null;
        Map<State, Integer> hidden = new EnumMap<>(State.class);
        for (Issue issue : matching) {
            if (!status.isInView(issue)
                    || (status.filter().hidesOld()
                            && StatusSummary.isQuiet(issue)
                            && shown.merge(issue.state(), 1, Integer::sum) > MOST_QUIET_ISSUES)) {
                hidden.merge(issue.state(), 1, Integer::sum);
                continue;
            }
            if (status.filter().order() == IssueOrder.OWNER
                    && !Sentences.owners(issue).equalsIgnoreCase(owners)) {
                owners = Sentences.owners(issue);
                lines.paragraph(owners.isEmpty() ? "Without an owner:" : "Owned by " + owners + ":");
            }
            lines.add("");
            issue(issue, MOST_TESTS, CostText.inList(issue, status.period()));
            CauseSentences.brief(issue).forEach(lines::indented);
        }
        if (!hidden.isEmpty()) {
            lines.paragraph(hidden.entrySet().stream()
                    .map(state -> Words.number(state.getValue()) + " " + state.getKey())
                    .collect(joining(", ", "Older issues are left out (", "); --all lists them.")));
        } else if (matching.isEmpty() && !status.analysis().issues().isEmpty()) {
            lines.paragraph("No issue matches.");
        }
    }

    public static String of(TestSummary test) {
        PlainText out = new PlainText();
        out.lines.add(test.test().value());
        out.lines.add(Sentences.runs(test));
        test.timeline()
                .ifPresent(timeline -> out.lines.add("Its latest runs, with F for a failure: " + latestRuns(timeline)));
        for (Issue issue : test.issues()) {
            out.lines.add("");
            out.issue(issue, MOST_TESTS, CostText.of(issue));
        }
        return out.lines.toString();
    }

    private static String latestRuns(Timeline timeline) {
        int[] runs = timeline.exposedBuilds().toArray();
        int from = Math.max(0, runs.length - MOST_ENTRIES);
        return Words.build(timeline.builds().get(runs[from])) + " "
                + Arrays.stream(runs, from, runs.length)
                        .mapToObj(build -> timeline.failed(build) ? "F" : ".")
                        .collect(joining())
                + " " + Words.build(timeline.builds().get(runs[runs.length - 1]));
    }

    public static String of(Issue issue, Settings settings) {
        PlainText out = new PlainText();
        out.issue(issue, Integer.MAX_VALUE, CostText.of(issue));
        issue.triage()
                .pollution()
                .ifPresent(pollution -> new PollutionText(pollution).details().forEach(out.lines::indented));
        if (issue.jobs().size() > 1) {
            issue.jobs()
                    .forEach(part -> out.lines.indented("It is " + Sentences.inJob(part)
                            + part.lastFailedUrl().map(url -> ": " + url).orElse(".")));
        }
        issue.firstFailedUrl().ifPresent(url -> out.lines.indented("First failure: " + url));
        issue.triage().notes().forEach(note -> out.lines.indented("Note: " + note));
        NextStep next = NextStep.of(issue);
        out.lines.entry("Next step", next.sentence());
        if (!next.command().isEmpty()) {
            out.lines.indented("  " + next.command());
        }
        out.lines.entry("History", IssueSentences.life(issue));
        OwnEvents.of(issue)
                .forEach(event ->
                        out.lines.indented("  " + event.state() + " in " + PeriodText.build(issue, event.build())
                                + (event.state() == State.FIXED ? ", when the fix was confirmed" : "")));
        issue.triage().verifications().stream()
                .map(VerificationText::new)
                .forEach(verification -> out.lines.indented(verification.time() + ": " + verification.text()));
        out.causes(issue);
        List<String> statistics = new ArrayList<>(IssueSentences.statistics(issue));
        statistics.addAll(CauseSentences.degrees(issue, Measure.named(settings.measure())));
        out.lines.entry("Statistics", statistics.remove(0));
        statistics.forEach(out.lines::indented);
        out.lines.add("");
        String sample = issue.sample().trace().isBlank()
                ? issue.sample().message()
                : issue.sample().trace();
        sample.lines().forEach(out.lines::quoted);
        return out.lines.toString();
    }

    public static String of(BuildReview review, Optional<Gate> gate) {
        PlainText out = new PlainText();
        out.lines.add(Sentences.heading(review) + ": " + Sentences.results(review.results()));
        review.url().ifPresent(out.lines::add);
        StatusSummary.caveats(review).forEach(out.lines::add);
        // A failure often explains why tests are missing.
        if (!review.findings().isEmpty()) {
            out.lines.add("Failures:");
            out.findings(review);
        }
        if (!review.missing().isEmpty()) {
            out.lines.add("Missing tests:");
            out.some(review.missing(), missing -> out.lines.add("  " + Words.test(missing.test(), missing.variant())));
        }
        if (!review.transitions().isEmpty() || (review.main() && !review.open())) {
            out.changes(review.transitions());
        }
        if (review.main() && review.open()) {
            out.lines.add("The build waits for its other shards. Its passes count when the last has come.");
        }
        gate.ifPresent(asked -> out.lines.add(Sentences.gate(asked, review)));
        return out.lines.toString();
    }

    public static String of(GateReplay replay) {
        PlainText out = new PlainText();
        GateSentences.replay(replay).forEach(out.lines::add);
        out.some(
                replay.missed(),
                failure -> out.lines.add("  "
                        + Words.test(failure.first().test(), failure.first().variant()) + ": "
                        + GateSentences.lasted(failure)));
        return out.lines.toString();
    }

    public static String of(List<Transition> transitions) {
        PlainText out = new PlainText();
        out.changes(transitions);
        return out.lines.toString();
    }

    private void changes(List<Transition> transitions) {
        lines.add(transitions.isEmpty() ? "No issue changed state." : "Changes:");
        some(transitions, transition -> lines.add("  " + transition(transition)));
    }

    public static String transition(Transition transition) {
        return Printable.line(String.format(
                Locale.ROOT,
                "%-10s  %s  %s",
                Sentences.change(transition),
                transition.issue(),
                transition.title() + Sentences.survivor(transition)));
    }

    private static String counts(List<Issue> issues) {
        if (issues.isEmpty()) {
            return "No issues.";
        }
        return JobStatus.counts(issues).entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> Words.number(count.getValue()) + " "
                        + Words.state(count.getKey()).toLowerCase(Locale.ROOT))
                .collect(joining(", ", Words.count(issues.size(), "issue") + ": ", ""));
    }

    private void issue(Issue issue, int mostTests, List<String> cost) {
        lines.labelled(issue.state().name(), issue.id() + "  " + issue.title());
        lines.indented(Sentences.why(issue));
        cost.forEach(lines::indented);
        WeakeningText.of(issue).ifPresent(weakening -> {
            lines.indented(weakening.summary());
            weakening.lines().forEach(line -> lines.indented("  " + line));
        });
        lines.tests(issue.tests(), mostTests);
        if (!issue.variants().isEmpty()) {
            lines.indented("in " + String.join(", ", issue.variants()));
        }
        if (issue.triage().assignee().isEmpty() && !issue.owners().isEmpty()) {
            lines.indented("owned by " + Sentences.owners(issue));
        }
        List<String> triage = Sentences.triage(issue.triage());
        if (!triage.isEmpty()) {
            lines.indented(String.join("; ", triage));
        }
        issue.triage().ticket().ifPresent(ticket -> lines.indented(ticket));
        issue.lastFailedUrl().ifPresent(url -> lines.indented("Latest failure: " + url));
    }

    private void causes(Issue issue) {
        Causes causes = issue.causes();
        blame(CauseSentences.introduced(issue), causes.introduced(), issue.timeline());
        causes.ended().ifPresent(ended -> blame(CauseSentences.ended(issue).orElseThrow(), ended, issue.timeline()));
        lines.entry("", CauseSentences.grouping(issue));
        List<Grouping.Symptom> symptoms = causes.grouping().symptoms();
        if (symptoms.size() > 1 || !symptoms.get(0).reasons().isEmpty()) {
            some(symptoms, symptom -> {
                lines.indented("  " + symptom.id() + "  " + symptom.title());
                lines.indented(" ".repeat(12) + CauseSentences.symptom(symptom));
            });
        }
        causes.grouping().related().ifPresent(related -> {
            lines.indented("Probably related: " + String.join(", ", CauseSentences.relatedIds(issue)));
            lines.indented(CauseSentences.related(related));
        });
    }

    private void blame(String sentence, Blame blame, Timeline timeline) {
        lines.entry("", sentence);
        for (Suspect commit : blame.commits()) {
            String build =
                    commit.name().isEmpty() || commit.build().isEmpty() ? "" : " in " + Words.build(commit.build());
            suspect(
                    commit,
                    "commit",
                    (CauseSentences.commit(commit) + build + "  "
                                    + commit.commit().subject())
                            .strip());
            String under = " ".repeat(17);
            lines.indented(under + "touches " + CauseSentences.overlap(commit.overlap()));
            lines.indented(under + CauseSentences.evidence(commit, timeline));
        }
        blame.files().forEach(file -> suspect(file, "file", file.name()));
        blame.methods().forEach(method -> suspect(method, "method", method.name()));
    }

    private void suspect(Suspect suspect, String kind, String name) {
        lines.indented(String.format(Locale.ROOT, "%7s  %-6s  %s", Words.blame(suspect.probability()), kind, name));
    }

    private void findings(BuildReview review) {
        some(StatusSummary.findings(review), finding -> {
            lines.add("  " + Words.test(finding.test(), finding.variant()) + ": "
                    + Words.verdict(finding.verdict(), review.main()) + ". "
                    + GateSentences.explain(finding, review.main()));
            lines.add("      " + finding.issue().map(id -> id + "  ").orElse("") + finding.title());
        });
    }

    private <T> void some(List<T> entries, Consumer<T> print) {
        TextLines.first(
                MOST_ENTRIES,
                entries,
                print,
                more -> lines.add("  ... and " + Words.number(more) + " more; --format json lists all."));
    }
}
