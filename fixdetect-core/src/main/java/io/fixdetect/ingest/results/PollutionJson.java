package io.fixdetect.ingest.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.TestId;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads what {@code fixdetect polluters confirm --format json} prints. */
public final class PollutionJson {
    private static final String WHAT = "the JSON of fixdetect polluters confirm";

    private record Printed(
            @JsonSetter(nulls = Nulls.FAIL) TestId victim,
            String verdict,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<TestId> pollutedBy,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> paths,
            String cleaner,
            String command,
            Optional<Failure> failure) {}

    private PollutionJson() {}

    /** Absent if the test was not shown to be a victim. */
    public static Optional<Decision.Polluted> read(Path file) throws InputException {
        return read(file.toString(), TextFile.read(DiskFile.of(file)));
    }

    /** The source is what messages call the text. */
    public static Optional<Decision.Polluted> read(String source, String text) throws InputException {
        if (text.isBlank()) {
            throw new InputException(source, "is empty; did fixdetect polluters confirm end with an error?");
        }
        Printed read = JsonFile.read(source, new StringReader(text), Printed.class, WHAT);
        boolean victim = read.verdict.equals("VICTIM");
        if (read.verdict.isEmpty() || (victim && read.pollutedBy.isEmpty())) {
            throw new InputException(source, "is not " + WHAT);
        }
        Optional<TestId> cleaner =
                Optional.of(read.cleaner).filter(name -> !name.isBlank()).map(TestId::new);
        return victim
                ? Optional.of(new Decision.Polluted(
                        new Pollution(read.victim, read.pollutedBy, read.paths, cleaner, read.command),
                        read.failure.orElse(Failure.UNKNOWN)))
                : Optional.empty();
    }
}
