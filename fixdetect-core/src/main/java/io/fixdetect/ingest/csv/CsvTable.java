package io.fixdetect.ingest.csv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.files.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * Streams the rows of a CSV file as people save it: in any usual encoding, separator and letter case, gzipped or not.
 * Title rows, blank rows and repeats of the header are passed over, and cells are stripped.
 */
public final class CsvTable implements AutoCloseable {
    private static final int QUOTED_CHARS = 60;
    private static final Pattern TOTAL = Pattern.compile("(?i)(?:.* |sub)?(?:totals?|sum|average|mean):?");
    private static final Set<String> YES =
            Set.of("true", "yes", "y", "t", "x", "1", "1.0", "wahr", "vrai", "verdadero");
    private static final Set<String> NO = Set.of(
            "false", "no", "n", "f", "0", "0.0", "falsch", "faux", "falso", "-", "na", "n/a", "nan", "null", "none");
    /** What closes a table that was copied from a chat or a wiki. What opens it passes for a title. */
    private static final List<String> END_OF_MARKDOWN = List.of("```");

    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvReadFeature.TRIM_SPACES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(InputLimits.CSV_CELL_CHARS)
                    .build())
            .build();

    private final String source;
    private final CsvHeader header;
    private final JsonParser parser;
    private final List<String> cells = new ArrayList<>();
    private final List<String> titles;
    private final List<String> names;
    private final CsvColumns required;
    private final BitSet used = new BitSet();
    private final List<Column> requiredColumns = new ArrayList<>();
    private boolean verbatim;
    private int line;

    /** Finds the header in the start of a file. */
    public interface HeaderFinder {
        CsvHeader find(String start, String source) throws InputException;
    }

    private CsvTable(TextFile text, CsvColumns columns, HeaderFinder finder) throws InputException {
        this.source = text.file().source();
        this.header = finder.find(text.start(), source);
        this.parser = newParser(
                text.readerFrom(header.supplied() + text.start().substring(header.offset())), header.separator());
        readCells();
        this.titles = List.copyOf(cells);
        this.names = cells.stream().map(CsvHeader::columnName).toList();
        this.required = columns;
        for (String name : header.required()) {
            requiredColumns.add(column(name));
        }
    }

    public static CsvTable open(InputFile file, CsvColumns columns) throws InputException {
        return open(file, columns, (start, source) -> CsvHeader.find(start, columns, source));
    }

    public static CsvTable open(InputFile file, HeaderFinder finder) throws InputException {
        return open(file, CsvColumns.NONE, finder);
    }

    private static CsvTable open(InputFile file, CsvColumns columns, HeaderFinder finder) throws InputException {
        TextFile text = TextFile.open(file);
        try {
            return new CsvTable(text, columns, finder);
        } catch (InputException e) {
            text.close();
            throw e;
        }
    }

    /** False also for anything that cannot be read as text. */
    public static boolean hasHeader(Path path, CsvColumns columns) {
        try {
            CsvHeader.find(TextFile.startOf(DiskFile.of(path)), columns, path.toString());
            return true;
        } catch (InputException other) {
            return false;
        }
    }

    /**
     * A column that the file lacks is empty in every row.
     *
     * @param otherNames what people and tools also call it, unless it is a required one, whose names are known
     */
    public Column column(String name, String... otherNames) throws InputException {
        int index = CsvColumns.locate(names, name, required.otherNames().getOrDefault(name, List.of(otherNames)));
        if (index >= 0) {
            if (index != names.lastIndexOf(names.get(index))) {
                throw new InputException(
                        source, header.linesAbove() + 1, "the header has the column " + names.get(index) + " twice");
            }
            used.set(index);
        }
        return new Column(name, index);
    }

    public Column noColumn() {
        return new Column("", -1);
    }

    /** From here on cells keep their padding and accents, as those that fixdetect wrote must. */
    public void readVerbatim() {
        verbatim = true;
    }

    /** The columns that nobody has asked for, as a message names them. */
    public List<String> unusedColumns() {
        return IntStream.range(0, names.size())
                .filter(index -> !used.get(index))
                .mapToObj(index -> names.get(index).isEmpty() ? "number " + (index + 1) : quoted(titles.get(index)))
                .toList();
    }

    /** What the current row has in those. */
    public List<String> unusedCells() {
        return IntStream.range(0, cells.size())
                .filter(index -> !used.get(index))
                .mapToObj(cells::get)
                .toList();
    }

    /** Names each of the {@link #unusedColumns}, so that a misspelled one shows. */
    public void warnOfUnusedColumns(Consumer<Warning> warnings) {
        List<String> unused = unusedColumns();
        if (!unused.isEmpty()) {
            warnings.accept(new Warning(
                    source,
                    Math.max(0, header.linesAbove() + 1),
                    unused.size() == 1
                            ? "the column " + unused.get(0) + " is ignored"
                            : "the columns " + String.join(", ", unused) + " are ignored"));
        }
    }

    /** A cell's column and value, for a message. */
    public static String describe(String column, String text) {
        return column + " " + quoted(text);
    }

    private static String quoted(String cell) {
        String text = cell.replace('\n', ' ');
        return '"' + (text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text) + '"';
    }

    /** About how many characters the current row has. */
    public long rowLength() {
        long length = 0;
        for (String cell : cells) {
            length += cell.length();
        }
        return length;
    }

    public List<String> names() {
        return names;
    }

    /** A column's name as the header spells it. */
    public String title(String name) {
        return titles.get(names.indexOf(name));
    }

    /** Whether a label is that of a row that sums up the others. */
    public static boolean saysTotal(String label) {
        return TOTAL.matcher(label).matches();
    }

    public boolean nextRow() throws InputException {
        while (readCells()) {
            if (cells.size() > names.size()) {
                throw error("the row has " + cells.size() + " cells but the header has " + names.size()
                        + "; put quotes around a cell that contains the separator");
            }
            if (!cells.isEmpty() && !cells.equals(END_OF_MARKDOWN) && !repeatsHeader()) {
                return true;
            }
        }
        return false;
    }

    /** Spreadsheets separate with semicolons exactly where the comma marks decimals. */
    public boolean hasDecimalCommas() {
        return header.separator() == ';';
    }

    /** The line on which the current row starts. */
    public int line() {
        return line;
    }

    public InputException error(String problem) {
        return new InputException(source, line, problem);
    }

    public InputException fileError(String problem) {
        return new InputException(source, problem);
    }

    public Warning fileWarning(String problem) {
        return new Warning(source, 0, problem);
    }

    public Warning warning(String problem) {
        return new Warning(source, line, problem);
    }

    @Override
    public void close() {
        parser.close();
    }

    /** Reads a row, less its trailing empty cells. */
    private boolean readCells() throws InputException {
        cells.clear();
        try {
            if (parser.nextToken() == null) {
                return false;
            }
            line = header.linesAbove() + parser.currentLocation().getLineNr();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                if (cells.size() == InputLimits.CSV_COLUMNS) {
                    throw error("the row has more cells than the limit of " + InputLimits.CSV_COLUMNS);
                }
                cells.add(verbatim ? FormulaGuard.remove(parser.getString()) : tidy(parser.getString()));
            }
        } catch (JacksonException e) {
            throw explain(e);
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return true;
    }

    private boolean repeatsHeader() throws InputException {
        for (Column column : requiredColumns) {
            if (!column.text().equalsIgnoreCase(titles.get(column.index))) {
                return false;
            }
        }
        if (!cells.stream().map(CsvHeader::columnName).toList().equals(names)) {
            throw error("a second header has other columns than the first");
        }
        return true;
    }

    private InputException explain(JacksonException e) {
        if (e.getCause() instanceof IOException cause) {
            return InputException.of(source, line, cause);
        }
        String problem = e instanceof StreamConstraintsException
                ? "a cell is longer than the limit of " + InputLimits.CSV_CELL_CHARS
                        + " characters, or a quote is not closed"
                : "a quote is not closed, or a quote within a cell is not doubled (" + e.getOriginalMessage() + ")";
        return new InputException(source, line, problem, e);
    }

    /** Accents are composed, since macOS and Windows write the same name differently. */
    private static String tidy(String cell) {
        return Normalizer.normalize(strip(FormulaGuard.remove(strip(cell))), Normalizer.Form.NFC);
    }

    /** Also strips no-break spaces, the byte-order marks of joined files and DOS's end-of-file mark. */
    private static String strip(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isPadding(cell.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || c == '\uFEFF' || Character.isSpaceChar(c);
    }

    /** The context passes the schema on without a mapper, which is slow to load. */
    private static JsonParser newParser(Reader reader, char separator) {
        ObjectReadContext context = new ObjectReadContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema().withColumnSeparator(separator);
            }
        };
        return FACTORY.createParser(context, reader);
    }

    /** A view of one cell of the current row. */
    public final class Column {
        private final String name;
        private final int index;

        private Column(String name, int index) {
            this.name = name;
            this.index = index;
        }

        public boolean exists() {
            return index >= 0;
        }

        /** Whether the header calls it by another name than its own. */
        public boolean isRenamed() {
            return exists() && !names.get(index).equals(name);
        }

        public String text() {
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** The text, with line feeds for any line ends. */
        public String lines() {
            return text().replace("\r\n", "\n").replace('\r', '\n');
        }

        /** An empty cell says no. */
        public boolean flag() throws InputException {
            String text = text().toLowerCase(Locale.ROOT);
            if (!text.isEmpty() && !YES.contains(text) && !NO.contains(text)) {
                throw error(describe() + " is neither true nor false");
            }
            return YES.contains(text);
        }

        public String required() throws InputException {
            String text = text();
            if (text.isEmpty()) {
                throw error("the row has no " + name);
            }
            return text;
        }

        /** The name and the value, for a message. */
        public String describe() {
            return CsvTable.describe(name, text());
        }
    }
}
