package io.fixdetect.ingest.coverage;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.model.Spectrum;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads GZoltar's text report. The spectra file names the elements, the matrix has a row of 0s and 1s for each test that
 * ends in + or -, and the tests file names the rows. Neither list is real CSV: GZoltar quotes no comma in them.
 */
public final class GzoltarReport {
    private static final Pattern FILE_NAME = Pattern.compile("(matrix|spectra|tests)(?:\\.txt|\\.csv)?(?:\\.gz)?");
    private static final Pattern HEADER = Pattern.compile("(?i)\"?(?:name|component)\"?\\s*+(?:[,;\\t].*)?|sep=.");
    private static final Pattern TEST = Pattern.compile("(?i)[,;\\t] *+\"?(PASS|FAIL)\"? *+(?:[,;\\t]|$)");

    /** Only what follows the parameters or the line number, since a name has commas of its own. */
    private static final Pattern FURTHER_CELLS = Pattern.compile("(?<=:\\d{1,9}\"?|\\)\"?) *+[,;\\t][^)]*+$");

    /** GZoltar's plugin for Maven writes into {@code target/site/gzoltar/sfl/txt}. */
    private static final int DEPTH = 5;

    private record Test(String name, boolean failed) {}

    private final InputFile matrix;
    private final List<String> elements;
    private final List<Test> tests;
    private final Spectrum.Builder spectrum;
    private int rows;
    private int line = 1;

    private GzoltarReport(InputFile matrix, List<String> elements, List<Test> tests) {
        this.matrix = matrix;
        this.elements = elements;
        this.tests = tests;
        spectrum = Spectrum.builder(elements);
    }

    public static boolean hasFileNamed(String name) {
        return FILE_NAME.matcher(name.toLowerCase(Locale.ROOT)).matches();
    }

    public static Spectrum read(InputFile start, Consumer<Warning> warnings) throws InputException {
        InputFile folder = find(start);
        InputFile spectra = file(folder, "spectra")
                .orElseThrow(() -> folder.error("has a matrix but no spectra.csv to name its columns"));
        Optional<InputFile> names = file(folder, "tests");
        if (names.isEmpty()) {
            warnings.accept(
                    folder.warning("has no tests.csv; the names of the failing tests would sharpen the ranking"));
        }
        List<Test> tests = names.isEmpty() ? List.of() : testsIn(names.get());
        GzoltarReport report = new GzoltarReport(
                file(folder, "matrix").orElseThrow(),
                lines(spectra)
                        .map(text -> unquoted(FURTHER_CELLS.matcher(text).replaceFirst("")))
                        .toList(),
                tests);
        report.readMatrix();
        if (report.rows == 0 || (names.isPresent() && report.rows != tests.size())) {
            throw report.matrix.error("has " + report.rows + " rows"
                    + names.map(file -> ", but " + file.name() + " names " + tests.size() + " tests")
                            .orElse(""));
        }
        return report.spectrum.build();
    }

    /** The nearest folder with a matrix. */
    private static InputFile find(InputFile start) throws InputException {
        List<InputFile> level = List.of(start);
        for (int depth = 0; depth <= DEPTH; depth++) {
            List<InputFile> found = new ArrayList<>();
            List<InputFile> below = new ArrayList<>();
            for (InputFile folder : level) {
                file(folder, "matrix").ifPresent(unused -> found.add(folder));
                below.addAll(folder.folders());
            }
            if (found.size() > 1) {
                throw start.error("holds several of GZoltar's reports; name one, such as "
                        + found.get(0).source());
            }
            if (found.size() == 1) {
                return found.get(0);
            }
            level = below;
        }
        throw start.error("no matrix.txt of GZoltar found");
    }

    private static Optional<InputFile> file(InputFile folder, String kind) throws InputException {
        return folder.children().stream()
                .filter(child -> !child.isFolder()
                        && hasFileNamed(child.name())
                        && child.name().toLowerCase(Locale.ROOT).startsWith(kind))
                .findFirst();
    }

    private static Stream<String> lines(InputFile file) throws InputException {
        return TextFile.read(file)
                .lines()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .dropWhile(HEADER.asMatchPredicate());
    }

    private static String unquoted(String text) {
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1)
                : text;
    }

    /** A line without an outcome is the rest of a trace. */
    private static List<Test> testsIn(InputFile file) throws InputException {
        List<Test> tests = new ArrayList<>();
        lines(file).forEach(text -> {
            Matcher outcome = TEST.matcher(text);
            if (outcome.find()) {
                tests.add(new Test(
                        unquoted(text.substring(0, outcome.start()).strip()),
                        outcome.group(1).equalsIgnoreCase("FAIL")));
            }
        });
        return tests;
    }

    /** A matrix can have gigabytes, so it is never held whole. */
    private void readMatrix() throws InputException {
        try (Reader text = TextFile.open(matrix).reader()) {
            IntStream.Builder covered = IntStream.builder();
            int column = 0;
            char[] buffer = new char[1 << 16];
            for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    char c = buffer[i];
                    if (c == '0' || c == '1') {
                        if (c == '1' && column < elements.size()) {
                            covered.add(column);
                        }
                        column++;
                    } else if (c == '+' || c == '-') {
                        endRow(c == '-', column, covered.build().toArray());
                        covered = IntStream.builder();
                        column = 0;
                    } else {
                        passOver(c, column);
                    }
                }
            }
            passOver('\n', column);
        } catch (IOException e) {
            throw InputException.of(matrix.source(), line, e);
        }
    }

    private void passOver(char c, int column) throws InputException {
        if (c == '\n' && column > 0) {
            throw error("the row does not end in + or -; is the file cut off?");
        }
        if (!Character.isWhitespace(c) && c != ',' && c != ';') {
            throw error("a row may hold only 0 and 1 and end in + or -, but has '" + c + "'");
        }
        line += c == '\n' ? 1 : 0;
    }

    private void endRow(boolean failed, int columns, int[] covered) throws InputException {
        if (columns != elements.size()) {
            throw error(
                    "the row has " + columns + " columns, but the spectra file names " + elements.size() + " elements");
        }
        Test test = rows < tests.size() ? tests.get(rows) : new Test("", failed);
        if (test.failed != failed) {
            throw error(
                    "the row and the tests file disagree on whether " + test.name + " failed; are they of one run?");
        }
        spectrum.test(test.name, failed, covered);
        rows++;
    }

    private InputException error(String problem) {
        return new InputException(matrix.source(), line, problem);
    }
}
