package io.fixdetect.ingest.csv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.format.CaseAttempts;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;

/** The columns {@code type}, {@code message} and {@code trace} of a table. */
public final class FailureCells {
    private final CsvTable.Column type;
    private final CsvTable.Column message;
    private final CsvTable.Column trace;

    public FailureCells(CsvTable table) throws InputException {
        type = table.column(
                "type",
                "exception type",
                "exception class",
                "exception name",
                "error type",
                "error class",
                "failure type",
                "crash type",
                "exception");
        message = table.column(
                "message",
                "error message",
                "exception message",
                "failure message",
                "crash message",
                "error details",
                "msg",
                "error",
                "failure",
                "failure reason",
                "reason");
        trace = table.column(
                "trace",
                "stack trace",
                "error stack trace",
                "exception stack trace",
                "failure trace",
                "traceback",
                "backtrace",
                "call stack",
                "stack");
    }

    public boolean exist() {
        return type.exists() || message.exists() || trace.exists();
    }

    /** That of the current row. */
    public Attempt attempt(Outcome outcome) {
        // A column called Exception often holds all that the exception prints.
        String text = type.lines();
        if (!type.isRenamed() || !(text.contains(": ") || text.contains("\n"))) {
            return CaseAttempts.failed(outcome, type.text(), message.lines(), trace.lines());
        }
        String printed = trace.lines().startsWith(text) ? trace.lines() : text + "\n" + trace.lines();
        return CaseAttempts.failed(outcome, "", message.lines(), printed.strip());
    }

    /** With nothing clipped or changed, for text that has been through that once. */
    public Attempt verbatim(Outcome outcome) {
        return new Attempt(outcome, new Failure(type.text(), message.text(), trace.text()));
    }
}
