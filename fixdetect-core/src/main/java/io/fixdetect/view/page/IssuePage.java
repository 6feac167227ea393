package io.fixdetect.view.page;

import io.fixdetect.causal.Measure;
import io.fixdetect.model.Costs;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.view.chart.DegreeChart;
import io.fixdetect.view.chart.IssueChart;
import io.fixdetect.view.summary.OwnEvents;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.IssueSentences;
import io.fixdetect.view.text.NextStep;
import io.fixdetect.view.text.PeriodText;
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

/** What an issue's page shows, in the report and in Jenkins. */
public final class IssuePage {
    static final int WIDE_CHART = 1000;
    static final int NARROW_CHART = 340;
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S+");

    public record Figure(String label, String value, String detail) {}

    public record StateChange(StateBadge badge, String id, String build, String day) {}

    public record Fact(String label, String value, boolean link) {}

    private final IssueRow row;
    private final Issue issue;
    private final Settings settings;
    private final Function<String, String> titles;

    /** The page is headed by what the overview says of the issue. The titles are those of other issues, by id. */
    public IssuePage(IssueRow row, Settings settings, Function<String, String> titles) {
        this.row = row;
        issue = row.issue();
        this.settings = settings;
        this.titles = titles;
    }

    public IssueRow row() {
        return row;
    }

    public Issue issue() {
        return issue;
    }

    public Settings settings() {
        return settings;
    }

    public NextStep nextStep() {
        return NextStep.of(issue);
    }

    /** What anyone wants to know, with no statistics in it. */
    public List<Figure> facts() {
        Costs costs = issue.costs();
        return List.of(
                new Figure(
                        "Cost in the last " + PeriodText.length(row.period()),
                        CostText.phrase(costs.in(row.period())),
                        PeriodText.end(row.period())),
                costs.saved()
                        .filter(saved -> saved.redBuilds() + saved.retries() > 0)
                        .map(saved -> new Figure(
                                "Saved by the fix (estimated)",
                                CostText.phrase(saved),
                                "at its old rate; it had cost " + CostText.phrase(costs.total())))
                        .orElseGet(() -> new Figure(
                                "Cost in all",
                                CostText.phrase(costs.total()),
                                "since " + PeriodText.build(issue, issue.firstFailedBuild()))),
                new Figure("Last failure", Words.build(issue.lastFailedBuild()), day(issue.lastFailedBuild())),
                issue.owners().isEmpty()
                        ? new Figure("Owner", "Nobody", "")
                        : new Figure(
                                "Owner",
                                row.owners(),
                                issue.triage().assignee().isPresent() ? "assigned" : "from CODEOWNERS"));
    }

    private String day(String build) {
        return PeriodText.dayOf(issue.timeOf(build));
    }

    /** Names the red builds that the chart cannot show. */
    public String beyondChart() {
        int red = issue.costs().sum(build -> !build.main()).redBuilds();
        return red == 0
                ? ""
                : "The chart shows the main branch. Its cost includes " + Words.count(red, "red build")
                        + " of side branches.";
    }

    public List<String> statistics() {
        return Stream.concat(
                        IssueSentences.statistics(issue).stream(),
                        CauseSentences.degrees(issue, Measure.named(settings.measure())).stream())
                .toList();
    }

    public List<Figure> figures() {
        Stretch all = Stretch.all(issue.timeline());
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
                        "Failed runs",
                        Words.number(all.tally().failed()) + " of "
                                + Words.number(all.tally().runs()),
                        "in " + Words.builds(all.firstBuild(), all.lastBuild())));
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

        List<BlameSection> sections = new ArrayList<>();
        issue.causes()
                .ended()
                .ifPresent(ended -> sections.add(new BlameSection(
                        "ended", "What ended it", CauseSentences.ended(issue).orElseThrow(), ended, issue.timeline())));
        sections.add(new BlameSection(
                "introduced",
                "What introduced it",
                CauseSentences.introduced(issue) + IssueSentences.passesBefore(issue),
                issue.causes().introduced(),
                issue.timeline()));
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
        return StatusSummary.newestFirst(OwnEvents.of(issue)).stream()
                .map(event -> new StateChange(
                        StateBadge.ofEvent(event.state()),
                        event.build(),
                        Words.build(event.build()),
                        day(event.build())))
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
