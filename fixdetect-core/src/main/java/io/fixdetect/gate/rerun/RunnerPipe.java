package io.fixdetect.gate.rerun;

import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;

/**
 * Joins a gate to a {@link TestRunner} in another process, with a line of JSON for each message. A Jenkins controller has
 * the history and can start a command where the build's tools are, while only the agent has the files.
 *
 * <p>The gate sends a {@link Setup}, and then {@link Request}s. Each is answered by a {@link Reply}. A reply that holds a
 * {@link Launch} is answered by its {@link Exit}, and then another reply follows.
 *
 * @param otherLines gets the lines between the messages, since Jenkins joins a remote process's errors with its output
 */
public record RunnerPipe(BufferedReader in, Writer out, Consumer<String> otherLines) {
    /**
     * How to run the tests.
     *
     * @param command only tells which test runner it is, and may be empty
     * @param withoutChange the commit that has all of the build's code but its own change, unless that must not be run
     * @param recordedBase the latest recorded commit of the main branch that the build has
     */
    public record Setup(
            List<String> reports,
            List<String> command,
            Optional<String> withoutChange,
            Optional<String> recordedBase,
            List<String> changedFiles,
            int maxRuns,
            Duration maxTime) {}

    public record Request(List<TestId> tests, boolean onBase) {}

    /** Has the command run once, with some variables added to those of the build. */
    public record Launch(String folder, Map<String, String> variables, Duration timeout) {}

    /** The status is empty if the command took too long. */
    public record Exit(OptionalInt status) {}

    /** How the runner stands. The last is empty for as long as it may go on. */
    public record Reply(Optional<Launch> launch, Optional<Report> report, TestRunner.Base base, String whyStopped) {}

    public void send(Object message) throws IOException {
        out.write(JsonFile.MAPPER.writeValueAsString(message) + "\n");
        out.flush();
    }

    public <T> T receive(Class<T> type) throws IOException {
        String line = in.readLine();
        while (line != null && !line.startsWith("{")) {
            otherLines.accept(line);
            line = in.readLine();
        }
        if (line == null) {
            throw new EOFException("the process at the other end has ended");
        }
        try {
            return JsonFile.MAPPER.readValue(line, type);
        } catch (JacksonException e) {
            throw JsonFile.explain("the process at the other end", "what was expected", e);
        }
    }
}
