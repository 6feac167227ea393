package io.fixdetect.cli.common;

import io.fixdetect.ingest.Warning;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.text.Printable;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

/** Where a command writes, and in which format. */
public final class Console {
    enum Format {
        TEXT,
        JSON,
        MARKDOWN
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or markdown.")
    private Format format = Format.TEXT;

    /** For a result with no Markdown of its own. */
    public void print(Supplier<String> text, Supplier<JsonNode> json) {
        print(text, json, () -> Markdown.fenced(text.get()));
    }

    public void print(Supplier<String> text, Supplier<JsonNode> json, Supplier<String> markdown) {
        PrintWriter out = command.commandLine().getOut();
        switch (format) {
            case TEXT -> out.print(text.get());
            case JSON -> Json.write(json.get(), out);
            case MARKDOWN -> out.print(markdown.get());
        }
        out.flush();
    }

    /** Standard output, for a result that is a file's content. Closing it only flushes it. */
    public Writer out() {
        return new FilterWriter(command.commandLine().getOut()) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
    }

    public void warn(Warning warning) {
        warn(warning.toString());
    }

    public void warn(String message) {
        inform("warning: " + message);
    }

    public void inform(String message) {
        command.commandLine().getErr().println(Printable.line(message));
    }
}
