package io.fixdetect.cli.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.fixdetect.ingest.InputException;
import io.fixdetect.symptom.secrets.Secrets;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs {@code git} in one repository, with no shell between and with output that no configuration alters. */
final class Git {
    interface Parser<T> {
        T parse(Reader output) throws IOException;
    }

    private static final List<String> SETTINGS = List.of(
            "core.quotePath=false",
            "diff.relative=false",
            "diff.suppressBlankEmpty=false",
            "i18n.logOutputEncoding=UTF-8",
            "log.showSignature=false");

    private final Path folder;

    Git(Path folder) {
        this.folder = folder;
    }

    String text(String... arguments) throws InputException {
        return run(List.of(arguments), output -> {
            StringWriter text = new StringWriter();
            output.transferTo(text);
            return text.toString();
        });
    }

    /** For a command whose output has a NUL after each field. */
    List<String> fields(String... arguments) throws InputException {
        return Arrays.stream(text(arguments).split("\0", -1))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    <T> T run(List<String> arguments, Parser<T> parser) throws InputException {
        try {
            // A file, since a pipe that nobody reads would block the process.
            Path errors = Files.createTempFile("fixdetect-git", ".txt");
            try {
                return await(start(arguments, errors), parser, errors);
            } finally {
                Files.deleteIfExists(errors);
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            throw new InputException(
                    folder.toString(), "cannot be read with git; is that installed? " + e.getMessage());
        }
    }

    private Process start(List<String> arguments, Path errors) throws IOException {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString()));
        SETTINGS.forEach(setting -> command.addAll(List.of("-c", setting)));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
        // A hook passes these on, and they would win over the folder.
        builder.environment()
                .keySet()
                .removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_DIFF_OPTS"));
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        // Or a mere look at the status would rewrite the index.
        builder.environment().put("GIT_OPTIONAL_LOCKS", "0");
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    private <T> T await(Process process, Parser<T> parser, Path errors) throws IOException {
        try (Reader output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            T result = parser.parse(output);
            if (process.waitFor() != 0) {
                throw new InputException(folder.toString(), "git failed: " + adviceIn(errors, process));
            }
            return result;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException(folder.toString(), "interrupted while git was reading it");
        } finally {
            process.destroy();
        }
    }

    /** All that Git said, since the remedy comes last. The address of a remote may hold a password. */
    private static String adviceIn(Path errors, Process process) throws IOException {
        String said = new String(Files.readAllBytes(errors), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .distinct()
                .collect(joining("\n"));
        return said.isEmpty() ? "status " + process.exitValue() : Secrets.mask(said);
    }
}
