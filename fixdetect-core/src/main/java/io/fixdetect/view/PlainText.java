package io.fixdetect.view;

import static java.util.stream.Collectors.joining;

import io.fixdetect.causal.Measure;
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
import io.fixdetect.model.Transition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Results for a terminal or a build log. Every line goes through {@link Printable}. */
public final class PlainText {
    private static final String INDENT = " ".repeat(12);
    private static final int MOST_TESTS = 3;
    private static final int MOST_OUTAGES = 3;
    private static final int MOST_ENTRIES = 50;

    /** Fixed and dormant issues pile up for years, and only the latest are news. */
    private static final int MOST_QUIET_ISSUES = 10;

    private final StringBuilder text = new StringBuilder();

    private PlainText() {}

    public static String of(Analysis analysis) {
        PlainText out = new PlainText();
        out.line(Sentences.totals(analysis));
        out.line(counts(analysis.issues()));
        Latest.outages(analysis).stream().limit(MOST_OUTAGES).forEach(outage -> out.line(Sentences.outage(outage)));
        if (analysis.outages().size() > MOST_OUTAGES) {
            out.line("... and " + Words.count(analysis.outages().size() - MOST_OUTAGES, "older outage") + ".");
        }
        int[] shown = new int[State.values().length];
        int hidden = 0;
        for (Issue issue : Attention.sort(analysis.issues())) {
            boolean quiet = issue.state() == State.FIXED || issue.state() == State.DORMANT;
            if (quiet && ++shown[issue.state().ordinal()] > MOST_QUIET_ISSUES) {
                hidden++;
            } else {
                out.line("");
                out.issue(issue, MOST_TESTS);
                CauseSentences.brief(issue).forEach(sentence -> out.line(INDENT + sentence));
            }
        }
        if (hidden > 0) {
            out.line("");
            out.line("... and " + Words.count(hidden, "older fixed or dormant issue")
                    + "; --format json and --html list all.");
        }
        for (BuildReview branch : Latest.troubledBranches(analysis)) {
            out.line("");
            out.line(Sentences.heading(branch));
            Latest.caveats(branch).forEach(out::line);
            out.findings(branch);
        }
        return out.text.toString();
    }

    public static String of(Issue issue, Settings settings) {
        PlainText out = new PlainText();
        out.issue(issue, Integer.MAX_VALUE);
        issue.triage().pollution().map(PollutionView::new).ifPresent(pollution -> {
            pollution.details().forEach(detail -> out.line(INDENT + detail));
            out.line(INDENT + "To reproduce it: " + pollution.command());
        });
        issue.triage().notes().forEach(note -> out.line(INDENT + "Note: " + note));
        out.line(INDENT
                + issue.events().stream()
                        .map(event -> event.state() + " in " + Words.build(event.build()))
                        .collect(joining(", ")));
        issue.triage().verifications().stream()
                .map(VerificationView::new)
                .forEach(verification -> out.line(INDENT + verification.time() + ": " + verification.text()));
        out.causes(issue, Measure.named(settings.measure()));
        out.line("");
        String sample = issue.sample().trace().isBlank()
                ? issue.sample().message()
                : issue.sample().trace();
        Printable.block(sample).lines().forEach(line -> out.text.append(INDENT + "| " + line + "\n"));
        return out.text.toString();
    }

    public static String of(BuildReview review, Optional<Gate> gate) {
        PlainText out = new PlainText();
        out.line(Sentences.heading(review) + ": " + Sentences.results(review.results()));
        Latest.caveats(review).forEach(out::line);
        if (!review.findings().isEmpty()) {
            out.line("Failures:");
            out.findings(review);
        }
        if (review.main()) {
            out.line(review.transitions().isEmpty() ? "No issue changed state." : "Changes:");
        }
        out.some(review.transitions(), transition -> out.line("  " + transition(transition)));
        gate.ifPresent(asked -> out.line(Sentences.gate(asked, review)));
        return out.text.toString();
    }

    public static String transition(Transition transition) {
        return Printable.line(String.format(
                Locale.ROOT, "%-10s  %s  %s", Sentences.change(transition), transition.issue(), transition.title()));
    }

    private static String counts(List<Issue> issues) {
        if (issues.isEmpty()) {
            return "No issues.";
        }
        return Attention.counts(issues).entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> Words.number(count.getValue()) + " "
                        + Words.state(count.getKey()).toLowerCase(Locale.ROOT))
                .collect(joining(", ", Words.count(issues.size(), "issue") + ": ", ""));
    }

    private void issue(Issue issue, int mostTests) {
        line(String.format(Locale.ROOT, "%-10s  %s  %s", issue.state(), issue.id(), issue.title()));
        line(INDENT + Sentences.why(issue));
        issue.tests().stream().limit(mostTests).forEach(test -> line(INDENT + test));
        if (issue.tests().size() > mostTests) {
            line(INDENT + "and " + Words.count(issue.tests().size() - mostTests, "more test"));
        }
        if (!issue.variants().isEmpty()) {
            line(INDENT + "in " + String.join(", ", issue.variants()));
        }
        List<String> triage = Sentences.triage(issue.triage());
        if (!triage.isEmpty()) {
            line(INDENT + String.join("; ", triage));
        }
        issue.triage().ticket().ifPresent(ticket -> line(INDENT + ticket));
    }

    private void causes(Issue issue, Measure measure) {
        Causes causes = issue.causes();
        blame(CauseSentences.introduced(issue), causes.introduced(), measure);
        causes.ended().ifPresent(ended -> blame(CauseSentences.ended(issue).orElseThrow(), ended, measure));
        line("");
        line(INDENT + CauseSentences.grouping(issue));
        List<Grouping.Symptom> symptoms = causes.grouping().symptoms();
        if (symptoms.size() > 1 || !symptoms.get(0).reasons().isEmpty()) {
            some(symptoms, symptom -> {
                line(INDENT + "  " + symptom.id() + "  " + symptom.title());
                line(INDENT + INDENT + CauseSentences.symptom(symptom));
            });
        }
        causes.grouping().related().ifPresent(related -> {
            line(INDENT + "Probably related: " + String.join(", ", CauseSentences.relatedIds(issue)));
            line(INDENT + CauseSentences.related(related));
        });
    }

    private void blame(String sentence, Blame blame, Measure measure) {
        line("");
        line(INDENT + sentence);
        for (Suspect commit : blame.commits()) {
            String build =
                    commit.name().isEmpty() || commit.build().isEmpty() ? "" : " in " + Words.build(commit.build());
            suspect(
                    commit,
                    "commit",
                    (CauseSentences.commit(commit) + build + "  "
                                    + commit.commit().subject())
                            .strip());
            String under = INDENT + " ".repeat(17);
            line(under + "touches " + CauseSentences.overlap(commit.overlap()));
            line(under + CauseSentences.evidence(commit) + "; " + measure.id() + " "
                    + CauseSentences.degree(commit.degree()));
        }
        blame.files().forEach(file -> suspect(file, "file", file.name()));
        blame.methods().forEach(method -> suspect(method, "method", method.name()));
    }

    private void suspect(Suspect suspect, String kind, String name) {
        line(String.format(
                Locale.ROOT, "%s%7s  %-6s  %s", INDENT, Words.confidence(suspect.probability()), kind, name));
    }

    private void findings(BuildReview review) {
        some(Latest.findings(review), finding -> {
            String variant = finding.variant().isEmpty() ? "" : " [" + finding.variant() + "]";
            line("  " + finding.test() + variant + ": " + Sentences.finding(finding, review.main()));
            line("      " + finding.issue().map(id -> id + "  ").orElse("") + finding.title());
        });
    }

    private <T> void some(List<T> entries, Consumer<T> print) {
        entries.stream().limit(MOST_ENTRIES).forEach(print);
        if (entries.size() > MOST_ENTRIES) {
            line("  ... and " + Words.number(entries.size() - MOST_ENTRIES) + " more; --format json lists all.");
        }
    }

    private void line(String line) {
        text.append(Printable.line(line)).append('\n');
    }
}
