package io.fixdetect.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Build;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.zip.GZIPOutputStream;

/**
 * What the Jenkins plugin adds to the folders of a job and its builds: which results are of which variant, and reports
 * that it read itself. Being files, they give the command line the same builds as the plugin. Writers must take turns.
 *
 * @hidden
 */
@Internal
public final class JenkinsNotes {
    /** In the folder of the job, and of each build. */
    public static final String FOLDER = "fixdetect";

    private static final String STAGE_PATTERN = "variant-stages.txt";
    private static final String VARIANTS = "variants.properties";
    private static final String SELECTED = "selected";
    private static final String WHOLE = ".csv.gz";
    private static final String BROKEN = ".broken.csv.gz";

    private JenkinsNotes() {}

    /** Sets the pattern that tells the variants of a job from its stages; blank for none. */
    public static void setStagePattern(Path jobFolder, String regex) throws IOException {
        Path file = jobFolder.resolve(FOLDER).resolve(STAGE_PATTERN);
        if (regex.isBlank()) {
            Files.deleteIfExists(file);
        } else if (!Files.exists(file) || !Files.readString(file).equals(regex)) {
            write(jobFolder, STAGE_PATTERN, regex.getBytes(UTF_8));
        }
    }

    /** The match in the innermost stage that has one, or its first group; else the empty string. */
    public static String variantOf(List<String> stages, Optional<Pattern> pattern) {
        for (String stage : pattern.isPresent() ? stages : List.<String>of()) {
            Matcher match = pattern.orElseThrow().matcher(stage);
            if (match.find()) {
                return match.groupCount() > 0 && match.group(1) != null ? match.group(1) : match.group();
            }
        }
        return "";
    }

    /** The steps of a build whose results have been given a variant. */
    public static Set<String> claimedSteps(Path buildFolder) throws InputException {
        return variantsOfSteps(DiskEntry.of(buildFolder)).stringPropertyNames();
    }

    /** Gives a variant to the results of some {@code junit} steps. */
    public static void claim(Path buildFolder, Collection<String> steps, String variant) throws IOException {
        Properties variants = variantsOfSteps(DiskEntry.of(buildFolder));
        steps.forEach(step -> variants.setProperty(step, variant));
        StringWriter text = new StringWriter();
        variants.store(text, null);
        write(buildFolder, VARIANTS, text.toString().getBytes(UTF_8));
    }

    /** Notes that a build ran only a selection of its tests. */
    public static void markSelected(Path buildFolder) throws IOException {
        write(buildFolder, SELECTED, new byte[0]);
    }

    static boolean isSelected(Entry buildFolder) {
        return find(buildFolder, SELECTED).isPresent();
    }

    /** The form in which a report travels from an agent and is kept: a gzipped history CSV. */
    public static byte[] encode(Report report) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (HistoryCsvWriter csv =
                new HistoryCsvWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8), Writer.nullWriter())) {
            csv.write(Build.builder("1", 1).report(report).build());
        }
        return bytes.toByteArray();
    }

    /** Adds an {@link #encode encoded} report, in place of any of the same name. No bytes stand for no runs. */
    public static void addReport(Path buildFolder, String name, byte[] encoded, boolean complete) throws IOException {
        write(buildFolder, name + (complete ? WHOLE : BROKEN), encoded);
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

    static Optional<Pattern> stagePattern(Entry jobFolder) throws InputException {
        Optional<Entry> file = find(jobFolder, STAGE_PATTERN);
        try {
            return file.isEmpty() ? Optional.empty() : Optional.of(Pattern.compile(Text.read(file.get())));
        } catch (PatternSyntaxException e) {
            throw new InputException(file.orElseThrow().source(), "is no regular expression: " + e.getDescription());
        }
    }

    static Properties variantsOfSteps(Entry buildFolder) throws InputException {
        Properties variants = new Properties();
        Optional<Entry> file = find(buildFolder, VARIANTS);
        if (file.isPresent()) {
            try {
                variants.load(new StringReader(Text.read(file.get())));
            } catch (IOException | IllegalArgumentException e) {
                throw new InputException(file.get().source(), "cannot be read: " + e.getMessage());
            }
        }
        return variants;
    }

    static List<Entry> reportFiles(Entry buildFolder) throws InputException {
        Optional<Entry> folder = buildFolder.child(FOLDER);
        return folder.isEmpty()
                ? List.of()
                : folder.get().children().stream()
                        .filter(file -> file.name().endsWith(WHOLE))
                        .toList();
    }

    static List<Report> read(Entry reportFile, Consumer<Warning> warnings) throws InputException {
        List<Report> reports = new ArrayList<>();
        if (reportFile.size() > 0) {
            CsvHistory.read(reportFile, build -> reports.addAll(build.reports()), warnings);
        }
        boolean complete = !reportFile.name().endsWith(BROKEN);
        return reports.isEmpty()
                ? List.of(new Report("", "", List.of(), false))
                : reports.stream()
                        .map(report -> new Report(report.variant(), "", report.runs(), complete))
                        .toList();
    }

    private static Optional<Entry> find(Entry folder, String name) {
        return folder.child(FOLDER).flatMap(notes -> notes.child(name));
    }
}
