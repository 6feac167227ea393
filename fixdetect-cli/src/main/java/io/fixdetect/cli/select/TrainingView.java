package io.fixdetect.cli.select;

import io.fixdetect.selection.SelectionModel;
import io.fixdetect.selection.Training;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/**
 * What came of training, as text and JSON.
 *
 * @param inFile the model that the file holds now
 */
record TrainingView(Training training, Path file, Optional<SelectionModel.Facts> inFile) {
    String text() {
        TextLines out = new TextLines();
        out.add("Read " + Words.count(training.builds(), "build") + ". The model selects "
                + ScoreView.units(training.unit()) + ".");
        if (training.withChanges() == 0) {
            out.add("No build names a changed file, so the model learns only how often each test fails.");
        }
        training.score().ifPresent(score -> {
            out.paragraph("The model was tried on " + Words.count(training.heldOut(), "recent build")
                    + " that it had not learnt from. The brackets hold 95% intervals.");
            out.add(ScoreView.header(""));
            out.add(ScoreView.row("regressions", score, score.regressions()));
            out.add(ScoreView.row("all failures", score, score.all()));
        });
        out.add("");
        if (training.shortfall().isPresent()) {
            out.add("No model was saved: " + training.shortfall().get() + ".");
            out.add(inFile.map(kept -> file + " keeps generation " + kept.generation() + ".")
                    .orElse("Until there is one, everything is selected."));
        } else {
            SelectionModel.Facts saved = inFile.orElseThrow();
            out.add("Saved generation " + saved.generation() + " in " + file + ". It selects up to "
                    + Words.percent(saved.cut().cap()) + " of the "
                    + ScoreView.name(saved.cut().cost())
                    + (saved.cut().threshold() > 0 ? ", and less for a change of little risk." : "."));
            out.add("New and changed tests, and those of issues that wait for confirmation, run even beyond that.");
            if (training.score().isEmpty()) {
                out.add(
                        "How much it catches is not known. The older builds have too few failures, or no recent build ran all tests.");
            }
        }
        return out.toString();
    }

    ObjectNode json() {
        return Json.document()
                .put("saved", training.model().isPresent())
                .putPOJO("shortfall", training.shortfall())
                .put("builds", training.builds())
                .put("heldOut", training.heldOut())
                .putPOJO("score", training.score().map(ScoreView::json))
                .putPOJO("model", inFile.map(TrainingView::model));
    }

    private static ObjectNode model(SelectionModel.Facts facts) {
        return Json.object()
                .put("generation", facts.generation())
                .put("lastBuild", facts.lastBuild())
                .put("unit", ScoreView.name(facts.unit()))
                .put("cost", ScoreView.name(facts.cut().cost()))
                .put("cap", Json.number(facts.cut().cap()))
                .put("threshold", Json.number(facts.cut().threshold()));
    }
}
