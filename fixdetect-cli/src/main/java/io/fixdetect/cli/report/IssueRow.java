package io.fixdetect.cli.report;

import static java.util.stream.Collectors.joining;

import io.fixdetect.model.Issue;
import io.fixdetect.view.CauseSentences;
import io.fixdetect.view.Sentences;
import io.fixdetect.view.Sparkline;
import io.fixdetect.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An issue in the overview's list, with what report.js sorts and searches by. */
record IssueRow(Issue issue) {
    private static final Pattern AFTER_DOT = Pattern.compile("(?<=\\.)(?=\\p{L})");

    Badge badge() {
        return Badge.of(issue.state());
    }

    /** Cut after the dots in names, where a long title breaks better than in the middle of a word. */
    List<String> titleParts() {
        return AFTER_DOT.splitAsStream(issue.title()).toList();
    }

    String page() {
        return ReportFolder.pageOf(issue.id());
    }

    String why() {
        return Sentences.why(issue);
    }

    String causes() {
        return String.join(" ", CauseSentences.brief(issue));
    }

    String sparkline() {
        return Sparkline.of(issue);
    }

    /** The first test, unless the title already says as much. */
    String tests() {
        if (issue.tests().isEmpty()) {
            return "";
        }
        String first = issue.tests().get(0).value();
        if (issue.tests().size() > 1) {
            return first + " and " + Words.number(issue.tests().size() - 1) + " more";
        }
        return issue.title().contains(first) ? "" : first;
    }

    List<String> tags() {
        List<String> tags = new ArrayList<>(Sentences.triage(issue.triage()));
        if (issue.isRegression()) {
            tags.add(0, "regression");
        }
        return tags;
    }

    String searchText() {
        return Stream.of(
                        List.of(issue.title(), issue.id()),
                        issue.triage().formerIds(),
                        issue.causes().grouping().symptoms().stream()
                                .skip(1)
                                .map(symptom -> symptom.id() + " " + symptom.title())
                                .toList(),
                        issue.triage().assignee().stream().toList(),
                        issue.variants(),
                        issue.tests())
                .flatMap(texts -> texts.stream().map(Object::toString))
                .collect(joining(" "));
    }

    int firstFailure() {
        return issue.timeline().start();
    }

    int lastFailure() {
        return issue.timeline().builds().lastIndexOf(issue.lastFailedBuild());
    }
}
