package io.fixdetect.cli.evidence;

import io.fixdetect.cli.common.ConfidenceOption;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.EvidenceOption;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.experiment.Crashes;
import io.fixdetect.experiment.EvidenceTable;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.model.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "crashes",
        description = {"Groups crashes from production, and says which are fixed.", "It stores nothing."},
        footer = "  fixdetect crashes examples/crashes.csv")
public final class CrashesCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CSV",
            description =
                    "The columns exposure and crashes; version, period or both; and type, message, trace or signature.")
    private Path file;

    @Mixin
    private ConfidenceOption confidence;

    @Mixin
    private EvidenceOption evidence;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        double level = confidence.orThatOf(Settings.DEFAULT);
        Crashes crashes = Crashes.of(CrashCsv.read(file, console::warn), level);
        evidence.write(() -> EvidenceTable.of(crashes), Optional.of(file), console);
        CrashesView view = new CrashesView(crashes);
        console.print(view::text, view::json);
        return ExitStatus.DONE;
    }
}
