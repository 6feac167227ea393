package io.fixdetect.cli.select;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.csv.CsvWriter;
import io.fixdetect.model.TestId;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Evaluator;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "evaluate",
        description = {
            "Shows what selection would have caught in your past builds.",
            "It trains on the first builds of a history, and selects for each of the rest."
        },
        footer = "  fixdetect select evaluate runs.csv --changes changes.csv --budget 0.33 --svg recall.svg")
final class SelectEvaluateCommand implements Callable<Integer> {
    @Mixin
    private SelectionInputs inputs;

    @Option(
            names = "--train-fraction",
            paramLabel = "SHARE",
            description = "The share of the builds to train on (default: 0.7).")
    private double trainFraction = 0.7;

    @Mixin
    private PlanOptions options;

    @Option(names = "--selections", paramLabel = "CSV", description = "Also writes the selected tests (build,test).")
    private @Nullable Path selections;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draws how much each budget would have caught.")
    private @Nullable Path svg;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Plan plan = options.plan();
        if (!(trainFraction > 0 && trainFraction < 1)) {
            throw new UsageException("--train-fraction must be between 0 and 1, such as 0.7, but is " + trainFraction);
        }
        Past past = inputs.requirePast(console);
        inputs.requireApart(Stream.of(selections, svg).filter(Objects::nonNull).toList(), List.of());
        Evaluation evaluation;
        try (AtomicFile draft = selections == null ? null : new AtomicFile(selections)) {
            evaluation = evaluate(past, plan, draft == null ? Writer.nullWriter() : draft.open());
            if (draft != null) {
                draft.publish();
            }
        }
        EvaluationView view = new EvaluationView(evaluation, plan);
        evaluation.training().shortfall().ifPresent(why -> console.warn("everything is selected: " + why));
        if (svg != null && evaluation.curve().isEmpty()) {
            console.warn(svg + " is not written, since there is no ranking to draw");
        } else if (svg != null) {
            AtomicFile.write(svg, out -> out.write(view.svg()));
            console.inform("wrote " + svg);
        }
        console.print(view::text, view::json);
        return ExitStatus.DONE;
    }

    private Evaluation evaluate(Past past, Plan plan, Writer out) throws IOException {
        try (CsvWriter csv = new CsvWriter(out)) {
            csv.row(List.of("build", "test"));
            return Evaluator.evaluate(
                    past, inputs.codebase(console), plan, trainFraction, (build, tests) -> write(build, tests, csv));
        } catch (UncheckedIOException e) {
            throw new IOException(selections + ": cannot be written (" + e.getCause() + ")", e);
        }
    }

    private static void write(String build, List<TestId> tests, CsvWriter csv) {
        try {
            for (TestId test : tests) {
                csv.row(List.of(build, test.value()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
