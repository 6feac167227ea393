package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.JsonCursor;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Keeps a build's {@link Detail details} in cells, each a JSON array of arrays of text. They ride on the build's own rows, so
 * that a program which takes every row for an attempt is not misled.
 */
public final class DetailCells {
    public static final String COLUMN = "fixdetect";
    static final String DAMAGED =
            "a cell in the column " + COLUMN + " has been changed or cut off; export the store again";

    /** A spreadsheet holds 32,767 characters in a cell. */
    private static final int CELL_CHARS = 30_000;

    /** Starts every cell but the first, since rows may be sorted anew. */
    private static final String CONTINUED = "continued";

    private static final JsonFactory FACTORY = new JsonFactory();

    private DetailCells() {}

    public static List<String> write(List<Detail> details) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        for (Detail detail : details) {
            String json = json(detail);
            if (!cell.isEmpty() && cell.length() + json.length() > CELL_CHARS) {
                cells.add("[" + cell + "]");
                cell = new StringBuilder(json(Detail.of(CONTINUED, cells.size())));
            }
            cell.append(cell.isEmpty() ? "" : ",").append(json);
        }
        cells.add("[" + cell + "]");
        return cells;
    }

    private static String json(Detail detail) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartArray();
            json.writeString(detail.kind());
            detail.values().forEach(json::writeString);
            json.writeEndArray();
        }
        return text.toString();
    }

    /** Reads the cell of the current row. */
    static List<Detail> read(CsvTable table, CsvTable.Column column) throws InputException {
        List<Detail> details = new ArrayList<>();
        try {
            return JsonCursor.read(COLUMN, new StringReader(column.text()), json -> {
                json.elements(() -> {
                    List<String> texts = new ArrayList<>();
                    json.elements(() -> texts.add(json.text()));
                    if (texts.isEmpty()) {
                        throw json.error("an entry is empty");
                    }
                    details.add(new Detail(texts.get(0), texts.subList(1, texts.size())));
                });
                return details;
            });
        } catch (InputException damaged) {
            throw table.error(DAMAGED);
        }
    }

    /** Puts the cells of one build back together. */
    static List<Detail> join(List<List<Detail>> cells) {
        return cells.stream()
                .sorted(Comparator.comparingInt(DetailCells::number))
                .flatMap(List::stream)
                .filter(detail -> !detail.kind().equals(CONTINUED))
                .toList();
    }

    private static int number(List<Detail> cell) {
        return !cell.isEmpty() && cell.get(0).kind().equals(CONTINUED)
                ? Integer.parseInt(cell.get(0).value(0))
                : 0;
    }
}
