package io.fixdetect.cli.select;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.SelectionModel;
import io.fixdetect.selection.Trainer;
import io.fixdetect.selection.Training;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = {
            "Trains a model on past builds, and saves it.",
            "If the model misses a target, the command exits with 1 and keeps the old one."
        },
        footer = "  fixdetect select train --store ci.db --repo . --model selection.model --target-changes 0.9")
final class SelectTrainCommand implements Callable<Integer> {
    @Option(names = "--model", required = true, paramLabel = "FILE", description = "The model to write or replace.")
    private Path modelFile;

    @Mixin
    private SelectionInputs inputs;

    @Mixin
    private PlanOptions options;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Plan plan = options.plan();
        Past past = inputs.requirePast(console);
        inputs.requireApart(List.of(modelFile), List.of());
        Optional<SelectionModel> former = former();
        try (AtomicFile draft = new AtomicFile(modelFile)) {
            // Opened first, so that a folder that cannot be written costs no training.
            draft.openBytes().close();
            Training training = Trainer.train(past, inputs.codebase(console), plan);
            Optional<SelectionModel> saved =
                    training.model().map(model -> former.map(model::after).orElse(model));
            if (saved.isPresent()) {
                try (OutputStream out = draft.openBytes()) {
                    saved.get().writeTo(out);
                }
                draft.publish();
            }
            TrainingView view =
                    new TrainingView(training, modelFile, saved.or(() -> former).map(SelectionModel::facts));
            console.print(view::text, view::json);
            return saved.isPresent() ? ExitStatus.DONE : ExitStatus.GATE_FAILED;
        }
    }

    private Optional<SelectionModel> former() {
        try {
            return Files.exists(modelFile) ? Optional.of(SelectionModel.read(modelFile)) : Optional.empty();
        } catch (InputException e) {
            throw new UsageException(e.getMessage() + "; it is not overwritten, so remove it or name another file");
        }
    }
}
