package io.fixdetect.cli;

import io.fixdetect.experiment.EvidenceTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Exports the evidence on each issue. */
final class EvidenceOption {
    @Option(
            names = "--evidence",
            paramLabel = "CSV",
            description = "Also writes a row of evidence for each issue, for a classifier of your own.")
    private @Nullable Path file;

    /** Never over the input that the issues come from. */
    void write(Supplier<EvidenceTable> table, Path input, Console console) throws IOException {
        if (file == null) {
            return;
        }
        if (Files.exists(file) && Files.isSameFile(file, input)) {
            throw new UsageException(file + ": is the input, which --evidence would overwrite");
        }
        try (DraftFile draft = new DraftFile(file)) {
            table.get().writeTo(draft.open());
            draft.publish();
        }
        console.inform("wrote " + file);
    }
}
