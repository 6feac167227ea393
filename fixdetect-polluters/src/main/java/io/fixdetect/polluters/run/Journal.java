package io.fixdetect.polluters.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What has run, as a history CSV in which each class that is started is a build. It is written as it happens, so that it is
 * whole up to a crash.
 */
final class Journal implements AutoCloseable {
    private static final int LONGEST_TEXT = 50_000;

    private final Writer out;
    private int build;

    Journal(Path file) throws IOException {
        // A channel would close itself where a test has left its thread interrupted.
        out = new OutputStreamWriter(new FileOutputStream(file.toFile()), UTF_8);
        row("build", "test", "outcome", "type", "message", "trace");
    }

    /** The row counts as skipped, and tells how far the run came. */
    void start(String name) {
        build++;
        add(name, "skip", null);
    }

    void add(String test, String outcome, @Nullable Throwable problem) {
        if (problem == null) {
            row(Integer.toString(build), test, outcome, "", "", "");
            return;
        }
        StringWriter trace = new StringWriter();
        problem.printStackTrace(new PrintWriter(trace));
        row(
                Integer.toString(build),
                test,
                outcome,
                problem.getClass().getName(),
                Objects.toString(problem.getMessage(), ""),
                trace.toString());
    }

    private synchronized void row(String... cells) {
        StringJoiner row = new StringJoiner("\",\"", "\"", "\"\n");
        for (String cell : cells) {
            row.add(cell.substring(0, Math.min(LONGEST_TEXT, cell.length()))
                    .replace("\"", "\"\"")
                    .replace('\0', ' '));
        }
        try {
            out.write(row.toString());
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
