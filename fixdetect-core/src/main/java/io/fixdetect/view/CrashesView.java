package io.fixdetect.view;

import static io.fixdetect.view.text.Words.amount;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.crashes;

import io.fixdetect.experiment.Crashes;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.State;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.JsonWriter;
import io.fixdetect.view.text.IssuePriority;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.List;

/** The issues of a stream of crashes, as text and JSON. */
public record CrashesView(Crashes stream) {
    private static final int MOST_OF_A_STATE = 20;

    private List<CrashIssue> sorted() {
        return stream.issues().stream()
                .sorted(Comparator.comparingInt((CrashIssue issue) -> IssuePriority.STATES.indexOf(issue.state()))
                        .thenComparingLong(issue -> -issue.rate().count()))
                .toList();
    }

    public String text() {
        TextLines out = new TextLines();
        out.add(count(stream.periods(), "period") + ", " + count(stream.issues().size(), "issue") + ": "
                + crashes(stream.total()));
        int[] shown = new int[State.values().length];
        int hidden = 0;
        for (CrashIssue issue : sorted()) {
            if (++shown[issue.state().ordinal()] > MOST_OF_A_STATE) {
                hidden++;
                continue;
            }
            out.add("");
            out.labelled(issue.state().name(), issue.id() + "  " + issue.title());
            out.indented(why(issue));
        }
        if (hidden > 0) {
            out.add("");
            out.add("... and " + count(hidden, "rarer issue") + "; --format json lists all.");
        }
        return out.toString();
    }

    private static String why(CrashIssue issue) {
        String history = issue.change()
                .map(CrashesView::step)
                .orElse(crashes(issue.rate()) + " from " + issue.firstPeriod() + " on");
        return history + "; last in " + issue.lastPeriod()
                + switch (issue.state()) {
                    case FIXED -> ". Fixed, with " + Words.confidence(issue.confidence()) + " confidence.";
                    case CONFIRMING ->
                        Double.isFinite(issue.exposureNeeded())
                                ? ". A further exposure of about " + amount(Words.rounded(issue.exposureNeeded(), 2))
                                        + " would confirm a fix."
                                : ".";
                    case DORMANT -> ". Seen too rarely for the silence to prove a fix.";
                    case REOPENED -> ". It came back after a confirmed fix.";
                    case OPEN, IMPROVED, NOT_RUN -> ".";
                };
    }

    private static String step(CrashIssue.Change change) {
        return (change.kind() == ChangePoint.Kind.REGRESSION ? "Regression: " : "") + crashes(change.before())
                + " before " + change.period() + ", " + crashes(change.after()) + " since";
    }

    public String json() {
        return JsonWriter.document(json -> {
            json.put("periods", stream.periods()).putShare("requiredConfidence", stream.confidence());
            Json.rate(json, stream.total());
            json.putObjects("issues", sorted(), issue -> issue(json, issue));
        });
    }

    private static void issue(JsonWriter json, CrashIssue issue) {
        json.put("id", issue.id())
                .put("title", issue.title())
                .put("state", issue.state().name())
                .put("summary", why(issue))
                .putTexts("frames", issue.frames());
        Json.rate(json, issue.rate());
        json.put("firstPeriod", issue.firstPeriod())
                .put("lastPeriod", issue.lastPeriod())
                .putShare("confidence", issue.confidence())
                .putAmount("quietExposure", issue.quietExposure())
                .putAmount("exposureNeeded", issue.exposureNeeded());
        issue.change()
                .ifPresentOrElse(
                        change -> json.putObject(
                                "change",
                                () -> json.put("kind", change.kind().name())
                                        .put("period", change.period())
                                        .putObject("before", () -> Json.rate(json, change.before()))
                                        .putObject("after", () -> Json.rate(json, change.after()))),
                        () -> json.putNull("change"));
        json.putObjects(
                "events",
                issue.events(),
                event -> json.put("period", event.build())
                        .put("state", event.state().name()));
    }
}
