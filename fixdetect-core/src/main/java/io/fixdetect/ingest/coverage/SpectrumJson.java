package io.fixdetect.ingest.coverage;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonCursor;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Spectrum;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a spectrum as {@code {"elements": ["..."], "tests": [{"name": "...", "failed": true, "covered": [0]}]}}. */
public final class SpectrumJson {
    private String name = "";
    private @Nullable Boolean failed;
    private int @Nullable [] covered;

    private SpectrumJson() {}

    /** In two passes, so that the tests may come first and still need no memory. */
    public static Spectrum read(InputFile file) throws InputException {
        List<String> elements = new ArrayList<>();
        forEach(file, "elements", json -> elements.add(json.text()));
        Spectrum.Builder spectrum = Spectrum.builder(elements);
        forEach(file, "tests", json -> new SpectrumJson().addTest(json, spectrum));
        return spectrum.build();
    }

    private static void forEach(InputFile file, String array, JsonCursor.Document<?> element) throws InputException {
        try (Reader text = TextFiles.open(file)) {
            List<String> names = JsonCursor.read(file.source(), text, json -> {
                List<String> seen = new ArrayList<>();
                json.properties(property -> {
                    seen.add(property);
                    if (property.equals(array)) {
                        json.elements(() -> element.read(json));
                    } else {
                        json.skip();
                    }
                });
                return seen;
            });
            if (!names.contains(array)) {
                throw new InputException(file.source(), "is no spectrum: it has no \"" + array + '"');
            }
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    private Spectrum.Builder addTest(JsonCursor json, Spectrum.Builder spectrum) throws InputException {
        json.properties(property -> {
            switch (property) {
                case "name" -> name = json.text();
                case "failed" -> failed = json.flag();
                case "covered" -> {
                    IntStream.Builder indexes = IntStream.builder();
                    json.elements(() -> indexes.add(json.integer()));
                    covered = indexes.build().toArray();
                }
                default -> json.skip();
            }
        });
        if (failed == null || covered == null) {
            throw json.error("a test needs both \"failed\" and \"covered\"");
        }
        try {
            return spectrum.test(name, failed, covered);
        } catch (IllegalArgumentException e) {
            throw json.error(String.valueOf(e.getMessage()));
        }
    }
}
