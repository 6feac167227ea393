package io.fixdetect.view.page;

import io.fixdetect.causal.Measure;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.view.chart.DegreeChart;
import io.fixdetect.view.chart.IssueChart;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.PollutionText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.VerificationText;
import io.fixdetect.view.text.WeakeningText;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an issue's page shows, in the report and in Jenkins. The titles are those of other issues, by id. */
public record IssuePage(Issue issue, Settings settings, Function<String, String> titles) {
    private static final int WIDE_CHART = 1000;
    private static final int NARROW_CHART = 340;
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S+");

    public record Figure(String label, String value, String detail) {}

    public record StateChange(StateBadge badge, String id, String build) {}

    public record Fact(String label, String value, boolean link) {}

    /** The page is headed by what the overview says of the issue. */
    public IssueRow row() {
        return new IssueRow(issue);
    }

    public List<Figure> figures() {
        return List.of(
                new Figure(
                        issue.state() == State.WEAKENED ? "Confidence that it stopped" : "Confidence in a fix",
                        Words.confidence(issue.confidence()),
                        Words.confidence(settings.confidence()) + " confirms it"),
                cleanRunsNeeded(),
                new Figure(
                        "Clean runs so far",
                        Words.number(issue.cleanRuns()),
                        "since it last failed, in " + Words.build(issue.lastFailedBuild())),
                new Figure(
                        "Failures",
                        Words.number(issue.failures()),
                        issue.jobs().size() > 1
                                ? "in " + issue.jobs().size() + " jobs"
                                : "in " + Words.count(issue.exposures().failed(), "build") + ", first in "
                                        + Words.build(issue.firstFailedBuild())));
    }

    private Figure cleanRunsNeeded() {
        String label = "Clean runs needed";
        if (issue.state().hasStopped()) {
            return new Figure(
                    label,
                    "0",
                    issue.state() == State.FIXED ? "the fix is confirmed" : "it waits for a person to accept it");
        }
        int needed = issue.cleanRunsNeeded();
        if (needed >= Issue.OUT_OF_REACH) {
            return new Figure(label, "Too many", "waiting alone will not confirm a fix");
        }
        return new Figure(
                label,
                Words.number(needed),
                issue.state() == State.NOT_RUN ? "once its tests run again" : "an estimate, if it fails no more");
    }

    /** None or one. */
    public List<WeakeningText> weakenings() {
        return WeakeningText.of(issue).stream().toList();
    }

    public String wideChart() {
        return IssueChart.of(issue, WIDE_CHART);
    }

    public String narrowChart() {
        return IssueChart.of(issue, NARROW_CHART);
    }

    public String wideDegrees() {
        return DegreeChart.of(issue, settings, WIDE_CHART);
    }

    public String narrowDegrees() {
        return DegreeChart.of(issue, settings, NARROW_CHART);
    }

    /** The latest step first. */
    public List<BlameSection> blames() {
        String measure = Measure.named(settings.measure()).title();
        List<BlameSection> sections = new ArrayList<>();
        issue.causes()
                .ended()
                .ifPresent(ended -> sections.add(new BlameSection(
                        "ended", "What ended it", CauseSentences.ended(issue).orElseThrow(), ended, measure)));
        sections.add(new BlameSection(
                "introduced",
                "What introduced it",
                CauseSentences.introduced(issue),
                issue.causes().introduced(),
                measure));
        return sections;
    }

    /** None or one. */
    public List<PollutionText> pollutions() {
        return issue.triage().pollution().map(PollutionText::new).stream().toList();
    }

    /** The latest first. */
    public List<VerificationText> verifications() {
        return StatusSummary.newestFirst(issue.triage().verifications()).stream()
                .map(VerificationText::new)
                .toList();
    }

    public GroupingSection grouping() {
        return new GroupingSection(issue, titles);
    }

    public String testCount() {
        return Words.count(issue.tests().size(), "test");
    }

    /** The trace, below the type and the message unless it repeats them. */
    public String sample() {
        Failure sample = issue.sample();
        List<String> heading =
                new ArrayList<>(List.of(sample.type().strip(), sample.message().strip()));
        heading.removeIf(sample.trace()::contains);
        return (String.join(": ", heading) + "\n" + sample.trace()).strip();
    }

    public String lastFailedBuild() {
        return Words.build(issue.lastFailedBuild());
    }

    public List<StateChange> changes() {
        return StatusSummary.newestFirst(issue.events()).stream()
                .map(event -> new StateChange(StateBadge.of(event.state()), event.build(), Words.build(event.build())))
                .toList();
    }

    /** A line about one job or build, with its address if that is known. */
    public record Run(String text, String url) {}

    public List<Run> runs() {
        if (issue.jobs().size() > 1) {
            return issue.jobs().stream()
                    .map(part -> new Run(
                            "It is " + Sentences.inJob(part),
                            part.lastFailedUrl().orElse("")))
                    .toList();
        }
        return Stream.concat(
                        issue.lastFailedUrl().stream()
                                .map(url -> new Run("Latest failure, in " + lastFailedBuild(), url)),
                        issue.firstFailedUrl().stream()
                                .map(url -> new Run("First failure, in " + Words.build(issue.firstFailedBuild()), url)))
                .toList();
    }

    public List<Fact> triage() {
        Triage triage = issue.triage();
        List<Fact> facts = new ArrayList<>();
        triage.assignee().ifPresent(name -> facts.add(new Fact("Assignee", name, false)));
        triage.ticket()
                .ifPresent(url -> facts.add(
                        new Fact("Ticket", url, WEB_ADDRESS.matcher(url).matches())));
        triage.claim().ifPresent(claim -> facts.add(new Fact("Claim", Words.claim(claim), false)));
        triage.mutedUntil().ifPresent(time -> facts.add(new Fact("Muted until", Words.minute(time), false)));
        triage.mutedBy().ifPresent(name -> facts.add(new Fact("Muted by", name, false)));
        triage.muteReason().ifPresent(reason -> facts.add(new Fact("Reason for the mute", reason, false)));
        if (!triage.formerIds().isEmpty()) {
            facts.add(new Fact("Former ids", String.join(", ", triage.formerIds()), false));
        }
        triage.notes().forEach(note -> facts.add(new Fact("Note", note, false)));
        return facts;
    }
}
