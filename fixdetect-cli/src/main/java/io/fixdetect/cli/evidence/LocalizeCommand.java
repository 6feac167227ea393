package io.fixdetect.cli.evidence;

import io.fixdetect.causal.Measure;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.experiment.Localization;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Spectra;
import io.fixdetect.model.Spectrum;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "localize",
        description = "Ranks the methods that may hold a fault, by the tests' coverage.",
        footer = "  fixdetect localize target/site/gzoltar --top 5")
public final class LocalizeCommand implements Callable<Integer> {
    private static final int USUAL_TOP = 10;

    @Parameters(
            paramLabel = "PATH",
            description = "A folder with GZoltar's matrix.txt, spectra.csv and tests.csv, or a spectrum in JSON.")
    private Path path;

    @Option(
            names = "--measure",
            paramLabel = "ID",
            description = "What ranks the lines (default: ochiai); 'fixdetect measures' lists them.")
    private String measure = Localization.DEFAULT_MEASURE.id();

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "What is ranked: line, method (the default) or class.")
    private Localization.Level level = Localization.Level.METHOD;

    @Option(names = "--top", paramLabel = "N", description = "How many to show (default: 10, and all in JSON).")
    private @Nullable Integer top;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws InputException {
        if (top != null && top < 1) {
            throw new UsageException("--top must be at least 1");
        }
        Measure chosen = UsageException.check(() -> Measure.named(measure));
        Spectrum spectrum = Spectra.read(path, console::warn);
        if (spectrum.failingTests().isEmpty()) {
            throw new InputException(path.toString(), "no test failed, so there is no fault to look for");
        }
        Localization ranking = Localization.of(spectrum, chosen, level);
        console.print(
                () -> new LocalizationView(ranking, top == null ? USUAL_TOP : top).text(),
                () -> new LocalizationView(ranking, top == null ? Integer.MAX_VALUE : top).json());
        return ExitStatus.DONE;
    }
}
