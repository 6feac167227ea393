package io.fixdetect.cli.report;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.view.page.IssuePage;
import io.fixdetect.view.page.IssueRow;
import io.fixdetect.view.page.OverviewPage;
import io.fixdetect.view.page.TestPage;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.TestSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A static site that needs nothing outside its folder. */
public final class HtmlReport {
    private static final String OVERVIEW = "index.html";
    private static final String POLLUTERS = "polluters.html";

    /** One outage can leave issues with tens of thousands of tests. Those of the issues at the top of the list get a page. */
    private static final int MOST_TEST_PAGES = 1000;

    private HtmlReport() {}

    /**
     * Writes the site, in place of any earlier one in the folder.
     *
     * @return the page to open
     * @throws IOException with a message for the user, also if a file that is not of a report is in the way
     */
    public static Path write(Analysis analysis, Path folder) throws IOException {
        return write(JobStatus.of(analysis), folder);
    }

    /** The same for some period. */
    public static Path write(JobStatus status, Path folder) throws IOException {
        Analysis analysis = status.analysis();
        OverviewPage overview = new OverviewPage(status);
        Templates templates = new Templates();
        Map<String, String> titles =
                analysis.issues().stream().collect(Collectors.toMap(Issue::id, Issue::title, (first, other) -> first));
        Map<String, Supplier<String>> files = new LinkedHashMap<>();
        files.put("report.css", () -> Templates.resource("report.css"));
        files.put("report.js", () -> Templates.resource("report.js"));

        TestSummary.allIn(status.matching()).stream()
                .limit(MOST_TEST_PAGES)
                .forEach(test -> files.put(
                        ReportFolder.pageOf(test.test()),
                        () -> templates.render("test", new TestPage(test, overview::row))));
        for (IssueRow row : overview.rows()) {
            Issue issue = row.issue();
            files.put(
                    ReportFolder.pageOf(row.page()),
                    () -> templates.render(
                            "issue",
                            new LinkedIssue(
                                    new IssuePage(row, analysis.settings(), id -> titles.getOrDefault(id, id)),
                                    issue.tests().stream()
                                            .map(test -> new TestLink(
                                                    test.value(),
                                                    Optional.of(ReportFolder.pageOf(test))
                                                            .filter(files::containsKey)
                                                            .orElse("")))
                                            .toList())));
            for (String formerId : otherIds(issue)) {
                files.putIfAbsent(
                        ReportFolder.pageOf(formerId),
                        () -> templates.render(
                                "merged", new MergedPage(formerId, issue.title(), ReportFolder.pageOf(row.page()))));
            }
        }
        // Last, so that it never links to a page that is not there yet.
        files.put(OVERVIEW, () -> templates.render("overview", overview));
        new ReportFolder(folder).replaceWith(files);
        return folder.resolve(OVERVIEW);
    }

    /** Writes one page, which can share its folder with a report of issues. */
    public static Path write(PollutersView polluters, Path folder) throws IOException {
        new ReportFolder(folder)
                .add(Map.of(
                        "report.css",
                        () -> Templates.resource("report.css"),
                        POLLUTERS,
                        () -> new Templates().render("polluters", polluters)));
        return folder.resolve(POLLUTERS);
    }

    private static List<String> otherIds(Issue issue) {
        return Stream.of(
                        issue.triage().formerIds().stream(),
                        issue.causes().grouping().symptoms().stream().map(Grouping.Symptom::id),
                        issue.jobs().stream().map(Issue.InJob::id))
                .flatMap(ids -> ids)
                .toList();
    }

    record MergedPage(String formerId, String title, String page) {}

    /** The address is empty for a test without a page. */
    record TestLink(String name, String address) {}

    record LinkedIssue(IssuePage issuePage, List<TestLink> testLinks) {}
}
