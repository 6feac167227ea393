package io.fixdetect.ingest.results;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.JsonCursor;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.TestId;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads what {@code fixdetect polluters confirm --format json} prints.
 *
 * @hidden
 */
@Internal
public final class PollutionJson {
    private final JsonCursor json;
    private final Map<String, String> texts = new HashMap<>();
    private final List<TestId> polluters = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private Failure failure = Failure.UNKNOWN;

    private PollutionJson(JsonCursor json) {
        this.json = json;
    }

    /** Absent if the test was not shown to be a victim. */
    public static Optional<Decision.Polluted> read(Path file) throws InputException {
        return read(file.toString(), TextFiles.read(DiskFile.of(file)));
    }

    /** The source is what messages call the text. */
    public static Optional<Decision.Polluted> read(String source, String text) throws InputException {
        if (text.isBlank()) {
            throw new InputException(source, "is empty; did fixdetect polluters confirm end with an error?");
        }
        return JsonCursor.read(source, new StringReader(text), json -> new PollutionJson(json).read());
    }

    private Optional<Decision.Polluted> read() throws InputException {
        json.properties(this::readProperty);
        boolean victim = text("verdict").equals("VICTIM");
        if (text("victim").isBlank() || text("verdict").isEmpty() || (victim && polluters.isEmpty())) {
            throw json.error("is not the JSON of fixdetect polluters confirm");
        }
        Optional<TestId> cleaner =
                Optional.of(text("cleaner")).filter(name -> !name.isBlank()).map(TestId::new);
        return victim
                ? Optional.of(new Decision.Polluted(
                        new Pollution(new TestId(text("victim")), polluters, paths, cleaner, text("command")), failure))
                : Optional.empty();
    }

    private String text(String name) {
        return texts.getOrDefault(name, "");
    }

    private void readProperty(String name) throws InputException {
        switch (name) {
            case "victim", "verdict", "cleaner", "command" -> texts.put(name, json.text());
            case "pollutedBy" -> json.elements(() -> polluters.add(json.test()));
            case "paths" -> json.elements(() -> paths.add(json.text()));
            case "failure" -> {
                Function<String, String> parts = json.texts(Set.of("type", "message", "trace"));
                failure = new Failure(parts.apply("type"), parts.apply("message"), parts.apply("trace"));
            }
            default -> json.skip();
        }
    }
}
