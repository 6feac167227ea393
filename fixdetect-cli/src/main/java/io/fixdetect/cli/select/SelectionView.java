package io.fixdetect.cli.select;

import io.fixdetect.selection.Choice;
import io.fixdetect.selection.Selection;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A selection as text and JSON. */
record SelectionView(Selection selection, List<String> changedFiles, boolean showsAll) {
    private static final int WIDEST_COLUMN = 70;

    String text() {
        TextLines out = new TextLines();
        if (selection.everything().isPresent()) {
            out.add("Run everything: " + selection.everything().get() + ".");
            return out.toString();
        }
        out.add("Selected " + Words.number(selection.selected().size()) + " of "
                + Words.number(selection.choices().size())
                + " for " + Words.count(changedFiles.size(), "changed file") + ": " + Words.percent(selection.tests())
                + " of the tests"
                + (selection.time().isPresent()
                        ? " and " + Words.percent(selection.time().getAsDouble()) + " of their time"
                        : "")
                + ".");
        out.add("");
        int width = Math.min(
                WIDEST_COLUMN,
                shown().stream()
                        .mapToInt(choice -> choice.test().length())
                        .max()
                        .orElse(0));
        for (Choice choice : shown()) {
            out.add((showsAll ? (choice.selected() ? "run   " : "skip  ") : "")
                    + choice.test()
                    + " ".repeat(Math.max(0, width - choice.test().length()) + 2)
                    + choice.reason());
        }
        return out.toString();
    }

    private List<Choice> shown() {
        return showsAll ? selection.choices() : selection.selected();
    }

    ObjectNode json() {
        return Json.document()
                .putPOJO("everything", selection.everything())
                .put("known", selection.choices().size())
                .put("selected", selection.selected().size())
                .setAll(ScoreView.shares(selection.tests(), selection.time()))
                .putPOJO("changedFiles", changedFiles)
                .putPOJO("notes", selection.notes())
                .putPOJO("tests", shown().stream().map(SelectionView::choice));
    }

    private static ObjectNode choice(Choice choice) {
        return Json.object()
                .put("test", choice.test())
                .put("path", choice.path().isEmpty() ? null : choice.path())
                .put("selected", choice.selected())
                .put("standing", choice.standing().name())
                .put("reason", choice.reason());
    }
}
