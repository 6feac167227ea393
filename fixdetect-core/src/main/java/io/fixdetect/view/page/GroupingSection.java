package io.fixdetect.view.page;

import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.view.text.CauseSentences;
import java.util.List;
import java.util.function.Function;

/** The part of an issue's page that says why an issue holds its failures, and which others look alike. */
public record GroupingSection(Issue issue, Function<String, String> titles) {
    private static final int MOST_ROWS = 50;

    public record Row(String id, String title, String why) {}

    public record Link(String id, String title) {}

    public String sentence() {
        return CauseSentences.grouping(issue);
    }

    /** None where the sentence says all. */
    public List<Row> symptoms() {
        List<Grouping.Symptom> symptoms = issue.causes().grouping().symptoms();
        return symptoms.stream()
                .filter(symptom -> symptoms.size() > 1 || !symptom.reasons().isEmpty())
                .limit(MOST_ROWS)
                .map(symptom -> new Row(symptom.id(), symptom.title(), CauseSentences.symptom(symptom)))
                .toList();
    }

    public int moreSymptoms() {
        return Math.max(0, issue.causes().grouping().symptoms().size() - MOST_ROWS);
    }

    public String relatedSentence() {
        return issue.causes().grouping().related().map(CauseSentences::related).orElse("");
    }

    public List<Link> related() {
        return CauseSentences.relatedIds(issue).stream()
                .map(id -> new Link(id, titles.apply(id)))
                .toList();
    }
}
