package io.fixdetect.cli.evidence;

import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.SeriesCsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "changepoints",
        description = "Finds where a column of numbers steps or turns.",
        footer = "  fixdetect changepoints examples/latency.csv --svg latency.svg")
public final class ChangepointsCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CSV",
            description = "A row for each value. Rows without a date or number must be oldest first.")
    private Path file;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The values (default: the column value, or the only one with numbers apart from the first).")
    private @Nullable String column;

    @Option(
            names = "--exposure",
            paramLabel = "NAME",
            description = "A column of runs, sessions or hours, out of which the values are counted.")
    private @Nullable String exposure;

    @Mixin
    private MethodOptions method;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draws the series and its changes.")
    private @Nullable Path svg;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Segmenter segmenter = method.segmenter();
        SeriesCsv csv = SeriesCsv.read(file, column, exposure, console::warn);
        if (svg != null) {
            AtomicFile.refuseInput(svg, file, "--svg");
            AtomicFile.requireKind(svg, "<svg", "an earlier chart");
        }
        method.warningFor(csv.series()).ifPresent(console::warn);
        ChangePointsView view = new ChangePointsView(csv, method.name(), segment(segmenter, csv));
        if (svg != null) {
            AtomicFile.write(svg, out -> out.write(view.svg()));
            console.inform("wrote " + svg);
        }
        console.print(view::text, view::json);
        return ExitStatus.DONE;
    }

    private Segmentation segment(Segmenter segmenter, SeriesCsv csv) {
        try {
            return segmenter.segment(csv.series());
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(file + ": " + refusal.getMessage());
        }
    }
}
