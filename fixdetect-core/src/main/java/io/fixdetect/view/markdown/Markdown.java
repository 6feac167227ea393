package io.fixdetect.view.markdown;

import static io.fixdetect.view.markdown.MarkdownText.code;
import static io.fixdetect.view.markdown.MarkdownText.prose;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.GateSentences;
import io.fixdetect.view.text.HealthText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.WeakeningText;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Results for a comment on a pull request. Each fits GitHub's limit, and users' text in it is only ever text. */
public final class Markdown {
    private static final int MOST_ROWS = 25;
    private static final int MOST_OUTAGES = 3;
    private static final int MOST_QUIET_ISSUES = 5;
    private static final int MOST_BRANCHES = 10;
    private static final int MOST_BRANCH_ROWS = 10;

    private static final String IN_JSON = "`--format json` lists all.";
    private static final String IN_BUILD = "the build's page lists all.";

    /** GitHub counts the summary and the text of a check in bytes, and takes 65,535 for each. */
    private static final int MOST_CHECK_BYTES = 65_000;

    private final MarkdownComment comment;

    private Markdown(String whereAll) {
        comment = new MarkdownComment(whereAll);
    }

    public static String of(Analysis analysis) {
        return of(JobStatus.of(analysis), Optional.empty());
    }

    public static String of(JobStatus status, Optional<GateReplay> replay) {
        Analysis analysis = status.analysis();
        Markdown out = new Markdown(IN_JSON);
        out.comment.block("### fixdetect: " + StatusSummary.headline(analysis));
        if (!analysis.issues().isEmpty()) {
            out.comment.block(counts(analysis.issues()));
        }
        out.comment.block(prose(Sentences.totals(analysis)) + ".");
        out.health(status);
        replay.ifPresent(out::replay);
        out.outages(StatusSummary.outages(analysis));
        out.issues(status);
        out.branches(StatusSummary.troubledBranches(analysis));
        return out.comment.toString();
    }

    public static String of(BuildReview review, Optional<Gate> gate) {
        Markdown out = new Markdown(IN_JSON);
        out.comment.block("### fixdetect: " + prose(Sentences.heading(review)));
        return out.review(review, gate);
    }

    /** For a check, which has a heading of its own. No code span in it goes beyond its line. */
    public static String ofCheck(BuildReview review, Optional<Gate> gate) {
        return new Markdown(IN_BUILD).review(review, gate);
    }

    /** As many whole pieces as a check takes, each on lines of its own. */
    public static String fitCheck(Stream<String> pieces) {
        StringBuilder text = new StringBuilder();
        long bytes = 0;
        for (Iterator<String> rest = pieces.iterator(); rest.hasNext(); ) {
            String piece = rest.next() + "\n";
            bytes += piece.getBytes(UTF_8).length;
            if (bytes > MOST_CHECK_BYTES) {
                return text + "\nThe rest does not fit here; " + IN_BUILD + "\n";
            }
            text.append(piece);
        }
        return text.toString();
    }

    private String review(BuildReview review, Optional<Gate> gate) {
        gate.ifPresent(asked -> comment.block("**" + prose(Sentences.gate(asked, review)) + "**"));
        comment.block(prose(Sentences.results(review.results())) + "." + link("Open the run", review.url()));
        findings(review, gate.map(asked -> asked.blockers(review)).orElse(List.of()), MOST_ROWS);
        transitions(review.transitions());
        return comment.toString();
    }

    /** Plain text as a code block that nothing in the text can close. */
    public static String fenced(String text) {
        // GitHub's parser takes any 255 backticks for the end of a block, however long its opening fence.
        String shown = Printable.block(text).replaceAll("(`{100})`+", "$1…").stripTrailing();
        if (shown.length() > MarkdownComment.MOST_CHARACTERS) {
            shown = Clip.middle(shown, MarkdownComment.MOST_CHARACTERS / 2);
        }
        String fence = "```";
        while (shown.contains(fence)) {
            fence += "`";
        }
        return fence + "text\n" + shown + "\n" + fence + "\n";
    }

    private static String counts(List<Issue> issues) {
        return JobStatus.counts(issues).entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> "**" + Words.number(count.getValue()) + "** "
                        + Words.state(count.getKey()).toLowerCase(Locale.ROOT))
                .collect(joining(" · "));
    }

    private void replay(GateReplay replay) {
        comment.block(String.join(" ", GateSentences.replay(replay)));
        comment.table(
                List.of("Test", "Excused in"),
                replay.missed(),
                MOST_ROWS,
                failure -> List.of(
                        test(failure.first().test(), failure.first().variant()), prose(GateSentences.lasted(failure))));
    }

    private void outages(List<Outage> outages) {
        outages.stream().limit(MOST_OUTAGES).forEach(outage -> comment.block("> " + prose(Sentences.outage(outage))));
        comment.leftOut(outages.size() - MOST_OUTAGES, "earlier");
    }

    private void health(JobStatus status) {
        HealthText health = HealthText.of(status);
        if (health.now().builds() > 0 || status.isPeriodAsked()) {
            comment.block(health.summary());
        }
        if (status.isPeriodAsked()) {
            comment.table(
                    List.of("", health.heading().now(), health.heading().before()),
                    health.rows(),
                    MOST_ROWS,
                    row -> List.of(row.label(), row.now(), row.before()));
        }
    }

    private void issues(JobStatus status) {
        List<String> headings = List.of("State", "Issue", "Why");
        List<Issue> matching = status.matching();
        List<Issue> issues = matching.stream().filter(status::isInView).toList();
        Predicate<Issue> isQuiet = issue -> status.filter().hidesOld() && StatusSummary.isQuiet(issue);
        Function<Issue, List<String>> cells = issue -> issueCells(issue, status.period());
        comment.table(headings, issues.stream().filter(isQuiet.negate()).toList(), MOST_ROWS, cells);
        List<Issue> quiet = issues.stream()
                .filter(isQuiet)
                .sorted(Comparator.comparingInt(Issue::cleanRuns))
                .toList();
        if (!quiet.isEmpty()) {
            comment.block("#### Fixed or dormant");
            comment.table(headings, quiet, MOST_QUIET_ISSUES, cells);
        }
        comment.leftOut(matching.size() - issues.size(), "older");
    }

    private static List<String> issueCells(Issue issue, Period period) {
        String state = Words.state(issue.state());
        List<String> triage = Sentences.triage(issue.triage());
        return List.of(
                issue.state().isFailing() ? "**" + state + "**" : state,
                code(issue.id()) + " " + code(issue.title()) + tests(issue)
                        + (issue.jobs().size() > 1 ? ", in " + issue.jobs().size() + " jobs" : ""),
                Stream.concat(
                                        Stream.of(Sentences.why(issue)),
                                        WeakeningText.of(issue)
                                                .map(weakening -> Stream.of(weakening.summary()))
                                                .orElseGet(() -> CauseSentences.brief(issue).stream()))
                                .map(MarkdownText::prose)
                                .collect(joining(" "))
                        + CostText.inList(issue, period).stream()
                                .map(sentence -> " " + sentence)
                                .collect(joining())
                        + (issue.triage().assignee().isPresent()
                                        || issue.owners().isEmpty()
                                ? ""
                                : " It is owned by " + code(Sentences.owners(issue)) + ".")
                        + (triage.isEmpty() ? "" : " (" + prose(String.join("; ", triage)) + ")")
                        + link("Latest failure", issue.lastFailedUrl()));
    }

    /** An address that is a URI has no space, bar or angle bracket to end the link with. */
    private static String link(String text, Optional<String> url) {
        return url.map(address -> " [" + text + "](<" + address + ">)").orElse("");
    }

    private static String tests(Issue issue) {
        if (issue.tests().size() != 1) {
            return " in " + Words.count(issue.tests().size(), "test");
        }
        String test = issue.tests().get(0).value();
        return issue.title().contains(test) ? "" : " in " + code(test);
    }

    private void branches(List<BuildReview> branches) {
        for (BuildReview branch : branches.subList(0, Math.min(MOST_BRANCHES, branches.size()))) {
            comment.block("#### " + prose(Sentences.heading(branch)) + link("run", branch.url()));
            findings(branch, List.of(), MOST_BRANCH_ROWS);
        }
        comment.leftOut(branches.size() - MOST_BRANCHES, "more on side branches");
    }

    private void findings(BuildReview review, List<Finding> blockers, int mostRows) {
        StatusSummary.caveats(review).forEach(caveat -> comment.block("> " + caveat));
        comment.table(
                List.of("Missing test"),
                review.missing(),
                mostRows,
                missing -> List.of(test(missing.test(), missing.variant())));
        // Set.copyOf probes linearly, which is slow for the close hash codes of numbered tests.
        Set<Finding> blocking = new HashSet<>(blockers);
        List<Finding> blockersFirst = StatusSummary.findings(review).stream()
                .sorted(Comparator.comparing(finding -> !blocking.contains(finding)))
                .toList();
        comment.table(List.of("Verdict", "Test", "Failure", "Why"), blockersFirst, mostRows, finding -> {
            String verdict = Words.verdict(finding.verdict(), review.main());
            return List.of(
                    blocking.contains(finding) ? "**" + verdict + ", fails the gate**" : verdict,
                    test(finding.test(), finding.variant()),
                    finding.issue().map(id -> code(id) + " ").orElse("") + code(finding.title()),
                    prose(GateSentences.explain(finding, review.main())));
        });
    }

    private static String test(TestId test, String variant) {
        return code(test.value()) + (variant.isBlank() ? "" : " on " + code(variant));
    }

    private void transitions(List<Transition> transitions) {
        comment.table(
                List.of("Change", "Issue"),
                transitions.stream()
                        .sorted(Comparator.comparingInt(transition -> State.BY_URGENCY.indexOf(transition.to())))
                        .toList(),
                MOST_ROWS,
                transition -> List.of(
                        Sentences.change(transition),
                        code(transition.issue()) + " " + code(transition.title()) + Sentences.survivor(transition)));
    }
}
