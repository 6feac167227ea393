package io.fixdetect.ingest;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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
final class CsvTable implements AutoCloseable {
    private static final int QUOTED_CHARS = 60;
    private static final Pattern TOTAL = Pattern.compile("(?i)(?:.* |sub)?(?:totals?|sum|average|mean):?");
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvReadFeature.TRIM_SPACES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.CSV_CELL_CHARS)
                    .build())
            .build();

    private final String source;
    private final CsvHeader header;
    private final JsonParser parser;
    private final List<String> cells = new ArrayList<>();
    private final List<String> titles;
    private final List<String> names;
    private final List<Column> requiredColumns = new ArrayList<>();
    private int line;

    /** Finds the header in the start of a file. */
    interface HeaderFinder {
        CsvHeader find(String start, String source) throws InputException;
    }

    private CsvTable(String source, Reader text, HeaderFinder finder) throws IOException {
        this.source = source;
        String start = Text.upTo(CsvHeader.SEARCHED_CHARS, text);
        this.header = finder.find(start, source);
        PushbackReader table =
                new PushbackReader(text, start.length() + header.supplied().length());
        table.unread((header.supplied() + start.substring(header.offset())).toCharArray());
        this.parser = newParser(table, header.separator());
        readCells();
        this.titles = List.copyOf(cells);
        this.names = cells.stream().map(CsvHeader::columnName).toList();
        for (String name : header.required()) {
            requiredColumns.add(column(name));
        }
    }

    /** Column names are given in lower case. */
    static CsvTable open(Entry file, List<String> requiredColumns) throws InputException {
        return open(file, (start, source) -> CsvHeader.find(start, requiredColumns, source));
    }

    static CsvTable open(Entry file, HeaderFinder finder) throws InputException {
        try {
            Reader text = Text.open(file);
            try {
                return new CsvTable(file.source(), text, finder);
            } catch (IOException e) {
                text.close();
                throw e;
            }
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    /** A column that the file lacks is empty in every row. */
    Column column(String name) throws InputException {
        if (names.indexOf(name) != names.lastIndexOf(name)) {
            throw new InputException(source, header.linesAbove() + 1, "the header has the column " + name + " twice");
        }
        return new Column(name, names.indexOf(name));
    }

    List<String> names() {
        return names;
    }

    /** A column's name as the header spells it. */
    String title(String name) {
        return titles.get(names.indexOf(name));
    }

    /** Whether a label is that of a row that sums up the others. */
    static boolean saysTotal(String label) {
        return TOTAL.matcher(label).matches();
    }

    boolean nextRow() throws InputException {
        while (readCells()) {
            if (cells.size() > names.size()) {
                throw error("the row has " + cells.size() + " cells but the header has " + names.size()
                        + "; put quotes around a cell that contains the separator");
            }
            if (!cells.isEmpty() && !repeatsHeader()) {
                return true;
            }
        }
        return false;
    }

    /** Spreadsheets separate with semicolons exactly where the comma marks decimals. */
    boolean hasDecimalCommas() {
        return header.separator() == ';';
    }

    /** The line on which the current row starts. */
    int line() {
        return line;
    }

    InputException error(String problem) {
        return new InputException(source, line, problem);
    }

    InputException fileError(String problem) {
        return new InputException(source, problem);
    }

    Warning warning(String problem) {
        return new Warning(source, line, problem);
    }

    @Override
    public void close() throws InputException {
        try {
            parser.close();
        } catch (JacksonException e) {
            throw explain(e);
        }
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
                if (cells.size() == Limits.CSV_COLUMNS) {
                    throw error("the row has more cells than the limit of " + Limits.CSV_COLUMNS);
                }
                cells.add(strip(FormulaGuard.remove(strip(parser.getString()))));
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
            if (!column.text().equalsIgnoreCase(column.name)) {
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
                ? "a cell is longer than the limit of " + Limits.CSV_CELL_CHARS
                        + " characters, or a quote is not closed"
                : "a quote is not closed, or a quote within a cell is not doubled (" + e.getOriginalMessage() + ")";
        return new InputException(source, line, problem, e);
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
    final class Column {
        private final String name;
        private final int index;

        private Column(String name, int index) {
            this.name = name;
            this.index = index;
        }

        String text() {
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** The text, with line feeds for any line ends. */
        String lines() {
            return text().replace("\r\n", "\n").replace('\r', '\n');
        }

        String required() throws InputException {
            String text = text();
            if (text.isEmpty()) {
                throw error("the row has no " + name);
            }
            return text;
        }

        /** The name and the value, for a message. */
        String describe() {
            String text = text().replace('\n', ' ');
            return name + " \"" + (text.length() > QUOTED_CHARS ? text.substring(0, QUOTED_CHARS) + "..." : text) + '"';
        }
    }
}
