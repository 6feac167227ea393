package io.fixdetect.ingest;

import io.fixdetect.ingest.coverage.GzoltarReport;
import io.fixdetect.ingest.coverage.SpectrumJson;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.model.Spectrum;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads per-test coverage. */
public final class Spectra {
    private Spectra() {}

    /** Takes a folder that holds GZoltar's text report, one of that report's files, or a spectrum in JSON. */
    public static Spectrum read(Path path, Consumer<Warning> warnings) throws InputException {
        InputFile entry = DiskFile.of(path);
        if (entry.isFolder()) {
            return GzoltarReport.read(entry, warnings);
        }
        if (TextFile.startOf(entry).stripLeading().startsWith("{")) {
            return SpectrumJson.read(entry);
        }
        if (!GzoltarReport.hasFileNamed(entry.name())) {
            throw entry.error("is neither JSON nor one of GZoltar's matrix, spectra and tests files");
        }
        return GzoltarReport.read(DiskFile.of(path.getParent() == null ? Path.of(".") : path.getParent()), warnings);
    }
}
