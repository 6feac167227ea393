package io.fixdetect.ingest.csv;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;

/** Writes rows in which no text can be taken for a formula by a spreadsheet. */
public final class CsvWriter implements AutoCloseable {
    private static final ObjectWriteContext CONTEXT = new ObjectWriteContext.Base() {
        @Override
        public FormatSchema getSchema() {
            return CsvSchema.emptySchema();
        }
    };

    private final JsonGenerator out;

    /** Takes over the writer. */
    public CsvWriter(Writer writer) {
        out = new CsvFactory().createGenerator(CONTEXT, writer);
    }

    /** A cell that is no {@link Number} is text. */
    public void row(List<?> cells) throws IOException {
        try {
            out.writeStartArray();
            for (Object cell : cells) {
                if (cell instanceof Number) {
                    out.writeNumber(cell.toString());
                } else {
                    out.writeString(FormulaGuard.add(cell.toString()));
                }
            }
            out.writeEndArray();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}
