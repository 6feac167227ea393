package io.fixdetect.cli.report;

import io.fixdetect.model.Analysis;
import io.fixdetect.view.Attention;
import io.fixdetect.view.Latest;
import io.fixdetect.view.Sentences;
import io.fixdetect.view.Words;
import java.util.List;

/** What overview.mustache shows. */
record OverviewPage(Analysis analysis) {
    record Count(Badge badge, String number, boolean none) {}

    String headline() {
        return Latest.headline(analysis);
    }

    String totals() {
        return Sentences.totals(analysis);
    }

    String requiredConfidence() {
        return Words.confidence(analysis.settings().confidence());
    }

    boolean hasIssues() {
        return !analysis.issues().isEmpty();
    }

    String issueCount() {
        return Words.number(analysis.issues().size());
    }

    List<Count> counts() {
        return Attention.counts(analysis.issues()).entrySet().stream()
                .map(count ->
                        new Count(Badge.of(count.getKey()), Words.number(count.getValue()), count.getValue() == 0))
                .toList();
    }

    List<IssueRow> rows() {
        return Attention.sort(analysis.issues()).stream().map(IssueRow::new).toList();
    }

    String whyNoIssues() {
        if (analysis.builds() == 0) {
            return "Record a build, or analyze a folder of test reports, and its failures appear here.";
        }
        if (analysis.mainBuilds() == 0) {
            return "Only builds of the main branch open and confirm issues. Name that branch with --main-branch.";
        }
        if (analysis.results().ran() == 0) {
            return "No test ran in these builds. Check that the reports are JUnit XML, and that they hold tests.";
        }
        return "Nothing has failed on the main branch" + (analysis.outages().isEmpty() ? "" : " outside an outage")
                + ". When a test does, its failures are grouped by cause and followed here until a fix is confirmed.";
    }

    List<String> ongoingOutages() {
        return outages(true);
    }

    List<String> pastOutages() {
        return outages(false);
    }

    private List<String> outages(boolean ongoing) {
        return Latest.outages(analysis).stream()
                .filter(outage -> outage.ongoing() == ongoing)
                .map(Sentences::outage)
                .toList();
    }

    boolean hasBranches() {
        return !analysis.branches().isEmpty();
    }

    List<BranchSection> branches() {
        return Latest.troubledBranches(analysis).stream()
                .map(BranchSection::new)
                .toList();
    }

    String cleanBranches() {
        int clean = analysis.branches().size() - branches().size();
        return clean == 0
                ? ""
                : Words.number(clean) + " of "
                        + Words.number(analysis.branches().size());
    }
}
