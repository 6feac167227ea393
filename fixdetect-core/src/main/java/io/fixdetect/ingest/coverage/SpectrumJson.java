package io.fixdetect.ingest.coverage;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.model.Spectrum;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;

/** Reads a spectrum as {@code {"elements": ["..."], "tests": [{"name": "...", "failed": true, "covered": [0]}]}}. */
public final class SpectrumJson {
    private static final String WHAT = "a spectrum";

    private record Unread() {}

    private record Outline(
            @Nullable List<String> elements, @Nullable List<Unread> tests) {}

    @SuppressWarnings("ArrayRecordComponent") // Boxed, a test's many indexes would take five times the memory.
    private record Test(String name, @Nullable Boolean failed, int @Nullable [] covered) {}

    private SpectrumJson() {}

    /** In two passes, so that the tests may come first and still need no memory. */
    public static Spectrum read(InputFile file) throws InputException {
        Outline outline = JsonFile.read(file, Outline.class, WHAT);
        if (outline.elements == null || outline.tests == null) {
            throw file.error("is no spectrum: it has no \"" + (outline.elements == null ? "elements" : "tests") + '"');
        }
        Spectrum.Builder spectrum = Spectrum.builder(outline.elements);
        int index = 0;
        try (TextFile text = TextFile.open(file);
                MappingIterator<Test> tests =
                        JsonFile.MAPPER.readerFor(Test.class).at("/tests").readValues(text.reader())) {
            for (; tests.hasNextValue(); index++) {
                add(
                        tests.nextValue(),
                        spectrum,
                        file.source(),
                        tests.currentLocation().getLineNr());
            }
        } catch (JacksonException e) {
            throw JsonFile.explain(
                    file.source(), WHAT, e.prependPath(outline, index).prependPath(outline, "tests"));
        }
        return spectrum.build();
    }

    private static void add(Test test, Spectrum.Builder spectrum, String source, int line) throws InputException {
        if (test.failed == null || test.covered == null) {
            throw new InputException(source, line, "a test needs both \"failed\" and \"covered\"");
        }
        try {
            spectrum.test(test.name, test.failed, test.covered);
        } catch (IllegalArgumentException e) {
            throw new InputException(source, line, String.valueOf(e.getMessage()));
        }
    }
}
