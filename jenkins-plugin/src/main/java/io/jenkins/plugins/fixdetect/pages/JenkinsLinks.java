package io.jenkins.plugins.fixdetect.pages;

import hudson.model.ItemGroup;
import hudson.model.Job;
import hudson.model.Run;
import hudson.scm.ChangeLogSet;
import hudson.scm.RepositoryBrowser;
import hudson.tasks.junit.CaseResult;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Issue;
import io.fixdetect.view.text.Printable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import jenkins.scm.RunWithSCM;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.HttpResponses;

/** Finds Jenkins' own page for a test or a commit. */
final class JenkinsLinks {
    private JenkinsLinks() {}

    /** In the build in which the issue last failed or, if that was discarded, in the latest. */
    static HttpResponse toTest(Job<?, ?> job, Issue issue, String test) {
        String failed = issue.lastFailedBuild();
        Run<?, ?> kept = failed.matches("\\d{1,9}") ? job.getBuildByNumber(Integer.parseInt(failed)) : null;
        Run<?, ?> run = kept != null ? kept : job.getLastCompletedBuild();
        if (run == null) {
            return HttpResponses.notFound();
        }
        return HttpResponses.redirectViaContextPath(find(run, test)
                .map(result -> result.getRun().getUrl() + "testReport/"
                        + result.getRelativePathFrom(result.getTopLevelTestResult()))
                .orElse(run.getUrl()));
    }

    private static Optional<CaseResult> find(Run<?, ?> run, String test) {
        List<@Nullable Run<?, ?>> parts = new ArrayList<>(List.of(run));
        if (run.getParent() instanceof ItemGroup<?> matrix) {
            matrix.getItems()
                    .forEach(
                            cell -> cell.getAllJobs().forEach(job -> parts.add(job.getBuildByNumber(run.getNumber()))));
        }
        return parts.stream()
                .flatMap(part -> part == null ? null : part.getActions(TestResultAction.class).stream())
                .flatMap(results -> results.getResult().getSuites().stream())
                .flatMap(suite -> suite.getCases().stream())
                .filter(result -> TestBadge.idsOf(result).anyMatch(Printable.line(test)::equals))
                .max(Comparator.comparing(CaseResult::isFailed));
    }

    /** In the repository's browser if the job has one, and else among the build's changes. */
    static HttpResponse toCommit(Job<?, ?> job, int build, String id) throws IOException {
        Run<?, ?> run = job.getBuildByNumber(build);
        if (run == null) {
            return HttpResponses.notFound();
        }
        if (run instanceof RunWithSCM<?, ?> withChanges) {
            for (ChangeLogSet<? extends ChangeLogSet.Entry> changes : withChanges.getChangeSets()) {
                for (ChangeLogSet.Entry change : changes) {
                    URL link = Commit.isSame(String.valueOf(change.getCommitId()), id) ? linkOf(change) : null;
                    if (link != null) {
                        return HttpResponses.redirectTo(link.toString());
                    }
                }
            }
        }
        return HttpResponses.redirectViaContextPath(run.getUrl() + "changes");
    }

    /** A change set's browser is one for its own kind of entry. */
    @SuppressWarnings("unchecked")
    private static @Nullable URL linkOf(ChangeLogSet.Entry change) throws IOException {
        RepositoryBrowser<ChangeLogSet.Entry> browser =
                (RepositoryBrowser<ChangeLogSet.Entry>) change.getParent().getBrowser();
        return browser == null ? null : browser.getChangeSetLink(change);
    }

    /** Whether Jenkins still has a build, without loading it. */
    static boolean isKept(Job<?, ?> job, String build) {
        return build.matches("\\d+") && new File(job.getBuildDir(), build).isDirectory();
    }
}
