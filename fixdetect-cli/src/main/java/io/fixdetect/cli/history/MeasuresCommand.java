package io.fixdetect.cli.history;

import static java.util.stream.Collectors.joining;

import io.fixdetect.causal.Measure;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.model.Settings;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "measures",
        description = "Lists the measures that --measure takes.",
        footer = "  fixdetect measures --format json")
public final class MeasuresCommand implements Callable<Integer> {
    private static final String ROW = "%-26s %-6s %s\n";

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        List<Measure> measures = List.of(Measure.values());
        console.print(
                () -> String.format(Locale.ROOT, ROW, "MEASURE", "BOUND", "NAME AND SOURCE")
                        + measures.stream().map(MeasuresCommand::row).collect(joining()),
                () -> Json.document()
                        .put("default", Settings.DEFAULT.measure())
                        .putPOJO("measures", measures.stream().map(MeasuresCommand::json)));
        return ExitStatus.DONE;
    }

    private static ObjectNode json(Measure measure) {
        return Json.object()
                .put("id", measure.id())
                .put("title", measure.title())
                .put("source", measure.source())
                .put("bound", Json.number(measure.defaultBound()));
    }

    private static String row(Measure measure) {
        String text = measure.title() + " (" + measure.source() + ")"
                + (measure.id().equals(Settings.DEFAULT.measure()) ? ", the default" : "");
        return String.format(Locale.ROOT, ROW, measure.id(), Words.decimal(measure.defaultBound()), text);
    }
}
