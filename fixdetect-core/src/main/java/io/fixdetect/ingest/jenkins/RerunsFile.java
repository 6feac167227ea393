package io.fixdetect.ingest.jenkins;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.TestRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * What a gate in Jenkins has run again, kept in the build's folder. The published reports stay those of the first run.
 *
 * @param runs the runs that got further attempts, or ran only once their set-up passed
 */
public record RerunsFile(String variant, String shard, List<TestRun> runs, List<Rerun> reruns) {
    private static final String PREFIX = "reruns-";
    private static final String SUFFIX = ".gz";

    /** Takes a report as it was read, and the build that the reruns have made of it. */
    public static RerunsFile of(Report first, Build settled) {
        Set<TestRun> unchanged = Set.copyOf(first.runs());
        List<TestRun> changed = settled.reports().get(0).runs().stream()
                .filter(run -> !unchanged.contains(run))
                .toList();
        return new RerunsFile(first.variant(), first.shard(), changed, settled.reruns());
    }

    /** Replaces any that is there for the same gate. */
    public void writeTo(Path buildFolder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonFile.MAPPER.writeValue(new GZIPOutputStream(bytes), this);
        JenkinsPluginFiles.write(buildFolder, nameOf(shard.isEmpty() ? variant : shard), bytes.toByteArray());
    }

    /** Deletes those of a Pipeline's shard whose tests have all run anew. */
    public static void deleteFor(String shard, Path buildFolder) throws IOException {
        Files.deleteIfExists(buildFolder.resolve(JenkinsPluginFiles.FOLDER).resolve(nameOf(shard)));
    }

    /** A Pipeline's gates have a shard each, and a matrix job's a variant each. */
    private static String nameOf(String part) {
        return PREFIX + UUID.nameUUIDFromBytes(part.getBytes(UTF_8)) + SUFFIX;
    }

    static Build addAllTo(Build read, InputFile buildFolder, Consumer<Warning> warnings) {
        Build build = read;
        try {
            for (InputFile file : JenkinsPluginFiles.notes(buildFolder)) {
                if (file.name().startsWith(PREFIX) && file.name().endsWith(SUFFIX)) {
                    build = JsonFile.read(file, RerunsFile.class, "a gate's reruns")
                            .addTo(build);
                }
            }
        } catch (InputException e) {
            warnings.accept(e.toWarning("they are left out"));
        }
        return build;
    }

    private Build addTo(Build build) {
        return build.toBuilder()
                .reports(build.reports().stream()
                        .map(report -> isOf(report) ? addTo(report) : report)
                        .toList())
                .reruns(Stream.concat(build.reruns().stream(), reruns.stream()).toList())
                .build();
    }

    /** A gate's shard has one variant, which a new pattern of stages may have renamed since. */
    private boolean isOf(Report report) {
        return report.shard().equals(shard) && (report.variant().equals(variant) || !shard.isEmpty());
    }

    private Report addTo(Report report) {
        Map<TestRun.Key, TestRun> later = new LinkedHashMap<>();
        runs.forEach(run -> later.put(run.key(), run));
        Map<TestRun.Key, TestRun> added = new LinkedHashMap<>(later);
        report.runs().forEach(run -> added.remove(run.key()));
        List<ReportFile> files = new ArrayList<>();
        for (ReportFile file : report.files()) {
            boolean hasSetUp = file.runs().stream()
                    .anyMatch(run ->
                            added.values().stream().anyMatch(own -> run.test().guards(own.test())));
            files.add(new ReportFile(
                    file.stamp(),
                    replaced(file.runs(), later, hasSetUp ? added.values() : List.of()),
                    file.formerIds(),
                    file.workingSuites()));
        }
        return new Report(
                report.variant(),
                shard,
                replaced(report.runs(), later, added.values()),
                report.complete(),
                report.selected(),
                files);
    }

    private static List<TestRun> replaced(
            List<TestRun> first, Map<TestRun.Key, TestRun> later, Collection<TestRun> added) {
        return Stream.concat(first.stream().map(run -> later.getOrDefault(run.key(), run)), added.stream())
                .toList();
    }
}
