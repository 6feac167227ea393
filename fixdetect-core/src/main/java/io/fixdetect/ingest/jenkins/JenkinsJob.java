package io.fixdetect.ingest.jenkins;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the builds of a Jenkins job from its folder. */
public final class JenkinsJob {
    private static final String AXIS = "axis-";
    private static final List<Report> NO_RESULTS = List.of(new Report("", "", List.of(), false));

    private final InputFile folder;
    private final InputFile buildsFolder;
    private final JenkinsBuilds.Known known;
    private final StageVariants stageVariants;

    /** The job's own builds come first, followed by those of matrix cells and Maven modules under the same numbers. */
    private final Map<String, List<InputFile>> buildsFoldersByVariant = new LinkedHashMap<>();

    JenkinsJob(InputFile folder, InputFile buildsFolder, JenkinsBuilds.Known known) throws InputException {
        this.known = known;
        stageVariants = StageVariants.in(folder);
        this.folder = folder;
        this.buildsFolder = buildsFolder;
        addBuildsFolder("", buildsFolder);
        for (InputFile module : JenkinsFolders.foldersIn(folder, "modules")) {
            module.child(JenkinsFolders.BUILDS).ifPresent(builds -> addBuildsFolder("", builds));
        }
        addMatrixCells(JenkinsFolders.foldersIn(folder, "configurations"), "");
    }

    /** Accepts the job's folder or its {@code builds} folder. */
    public static Optional<JenkinsJob> at(InputFile folder) throws InputException {
        InputFile builds = folder.child(JenkinsFolders.BUILDS).orElse(folder);
        return JenkinsFolders.isBuildsFolder(builds)
                ? Optional.of(new JenkinsJob(folder, builds, JenkinsBuilds.Known.NOTHING))
                : Optional.empty();
    }

    public void read(Consumer<Build> builds, Consumer<Warning> warnings) throws InputException {
        List<Long> withoutResults = new ArrayList<>();
        boolean usable = false;
        for (Map.Entry<Long, InputFile> numbered :
                JenkinsFolders.numberedBuilds(buildsFolder).entrySet()) {
            Build build = readBuild(numbered.getValue(), warnings);
            if (build.reports().equals(NO_RESULTS)) {
                withoutResults.add(numbered.getKey());
            }
            usable |= build.reports().stream()
                    .anyMatch(report -> report.complete() || !report.runs().isEmpty());
            builds.accept(build);
        }
        if (!usable) {
            throw folder.error(
                    "no build of this Jenkins job has a usable " + JenkinsResultXml.FILE_NAME
                            + "; the job must publish results with the junit step, and a matrix job is read from its job folder");
        }
        if (!withoutResults.isEmpty()) {
            warnings.accept(folder.warning("builds without test results: " + withoutResults.size()
                    + ", the first being " + withoutResults.get(0)));
        }
    }

    Build readBuild(InputFile buildFolder, Consumer<Warning> warnings) {
        JenkinsBuildXml record = JenkinsBuildXml.read(buildFolder, known.takenAsFinished(), warnings);
        List<Report> reports = readReports(buildFolder.name(), record, warnings);
        GitChangelog changelog = GitChangelog.read(buildFolder, warnings);
        String commit = record.commit().isEmpty() ? changelog.newestCommit() : record.commit();
        Build build = Build.builder(buildFolder.name(), Long.parseLong(buildFolder.name()))
                .time(record.time().orElse(null))
                .commit(commit)
                .commits(changelog.commits())
                .parents(changelog.parentsOf(commit))
                .branch(record.branch())
                .changedFiles(changelog.changedFiles().orElse(null))
                .reports(reports.isEmpty() ? NO_RESULTS : reports)
                .build();
        return RerunsFile.addAllTo(build, buildFolder, warnings);
    }

    private List<Report> readReports(String number, JenkinsBuildXml job, Consumer<Warning> warnings) {
        List<Report> reports = new ArrayList<>();
        buildsFoldersByVariant.forEach((cell, buildsFolders) -> {
            List<InputFile> runs = buildsFolders.stream()
                    .flatMap(builds -> builds.child(number).stream())
                    .toList();
            if (!runs.isEmpty()) {
                JenkinsResults results = new JenkinsResults(cell, stageVariants, known.judgedLater(), warnings);
                results.add(runs.get(0), known.elsewhere().apply(cell));
                runs.stream().skip(1).forEach(module -> results.add(module, List.of()));
                JenkinsBuildXml record =
                        cell.isEmpty() ? job : JenkinsBuildXml.read(runs.get(0), known.takenAsFinished(), warnings);
                reports.addAll(results.reports(record));
            }
        });
        return reports;
    }

    /** {@code axis-jdk/17/axis-os/linux} is the variant {@code jdk=17,os=linux}. */
    private void addMatrixCells(List<InputFile> axes, String prefix) throws InputException {
        for (InputFile axis : axes) {
            if (axis.name().startsWith(AXIS)) {
                for (InputFile value : axis.folders()) {
                    String variant = prefix + decode(axis.name().substring(AXIS.length())) + '=' + decode(value.name());
                    value.child(JenkinsFolders.BUILDS).ifPresent(builds -> addBuildsFolder(variant, builds));
                    addMatrixCells(value.folders(), variant + ',');
                }
            }
        }
    }

    private void addBuildsFolder(String variant, InputFile builds) {
        buildsFoldersByVariant
                .computeIfAbsent(variant, unused -> new ArrayList<>())
                .add(builds);
    }

    private static String decode(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return name;
        }
    }
}
