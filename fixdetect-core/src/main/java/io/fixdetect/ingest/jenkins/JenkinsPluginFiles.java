package io.fixdetect.ingest.jenkins;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/**
 * What the Jenkins plugin adds to the folders of a job and its builds: which results are of which variant and shard, and reports
 * that it read itself. Being files, they give the command line the same builds as the plugin. Writers must take turns.
 */
public final class JenkinsPluginFiles {
    /** In the folder of the job, and of each build. */
    public static final String FOLDER = "fixdetect";

    private static final String SELECTED = "selected";
    private static final String JSON = ".json.gz";

    /** What is noted of the steps that have results. A {@code fixDetect} step gives the first two to other steps. */
    public enum Claim {
        VARIANT("variants.properties"),
        SHARD("shards.properties"),
        /** See {@link BlockAttempts}. */
        ATTEMPTS("attempts.properties");

        private final String file;

        Claim(String file) {
            this.file = file;
        }
    }

    /** Why reports were read on the agent. */
    public enum Source {
        JUNIT_STEP("junit-"),
        TEST_RESULTS("named-");

        private final String prefix;

        Source(String prefix) {
            this.prefix = prefix;
        }

        boolean wrote(InputFile file) {
            return file.name().startsWith(prefix);
        }

        static String stepOf(InputFile file) {
            return file.name().replaceAll("^\\w+-|\\..*", "");
        }
    }

    private JenkinsPluginFiles() {}

    /** Writes a note only if it differs. An empty one is deleted. */
    static void set(Path jobFolder, String name, String text) throws IOException {
        Path file = jobFolder.resolve(FOLDER).resolve(name);
        if (text.isEmpty()) {
            Files.deleteIfExists(file);
        } else if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            write(jobFolder, name, text.getBytes(UTF_8));
        }
    }

    /** By the ids of a build's steps. */
    public static Properties claims(Path buildFolder, Claim kind) throws InputException {
        return claims(DiskFile.of(buildFolder), kind);
    }

    public static void claim(Path buildFolder, Claim kind, Collection<String> steps, String name) throws IOException {
        Properties claims = claims(buildFolder, kind);
        steps.forEach(step -> claims.setProperty(step, name));
        StringWriter text = new StringWriter();
        claims.store(text, null);
        write(buildFolder, kind.file, text.toString().getBytes(UTF_8));
    }

    /** Notes that a build ran only a selection of its tests. */
    public static void markSelected(Path buildFolder) throws IOException {
        write(buildFolder, SELECTED, new byte[0]);
    }

    static boolean isSelected(InputFile buildFolder) {
        return find(buildFolder, SELECTED).isPresent();
    }

    /** Adds {@link AgentReports#encode encoded} reports, in place of any of the same name. No bytes stand for reports that are missing. */
    public static void addReports(Path buildFolder, Source source, String name, byte[] encoded) throws IOException {
        write(buildFolder, source.prefix + name + JSON, encoded);
    }

    /** Replaces a file of the notes in one step. It creates no job or build folder, which may just have been moved. */
    public static void write(Path jobOrBuildFolder, String name, byte[] content) throws IOException {
        Path folder = jobOrBuildFolder.resolve(FOLDER);
        if (!Files.isDirectory(folder) && !folder.toFile().mkdir() && !Files.isDirectory(folder)) {
            throw new IOException(folder + ": cannot be created");
        }
        Path draft = Files.write(folder.resolve(name + ".tmp"), content);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    static Properties claims(InputFile buildFolder, Claim kind) throws InputException {
        Optional<InputFile> file = find(buildFolder, kind.file);
        return file.isPresent() ? TextFile.readProperties(file.get()) : new Properties();
    }

    static List<InputFile> notes(InputFile buildFolder) throws InputException {
        Optional<InputFile> folder = buildFolder.child(FOLDER);
        return folder.isEmpty() ? List.of() : folder.get().children();
    }

    static List<InputFile> reportFiles(InputFile buildFolder) throws InputException {
        return notes(buildFolder).stream()
                .filter(file -> file.name().endsWith(JSON) || isCsv(file))
                .toList();
    }

    static boolean isCsv(InputFile reportFile) {
        return reportFile.name().endsWith(".csv.gz");
    }

    static Optional<InputFile> find(InputFile folder, String name) {
        return folder.child(FOLDER).flatMap(notes -> notes.child(name));
    }
}
