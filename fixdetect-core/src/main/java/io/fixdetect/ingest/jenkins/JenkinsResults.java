package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.files.XmlCursor;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.ingest.historycsv.HistoryCsvReader;
import io.fixdetect.ingest.reports.ReportCollector;
import io.fixdetect.ingest.reports.ReportJoiner;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Gathers the results of one Jenkins build, or matrix cell, by variant and shard. */
final class JenkinsResults {
    /**
     * The steps of a variant whose results stand side by side.
     *
     * @param undecided whether a further attempt or another gate is still to judge their failures
     */
    private record Part(String shard, List<BlockAttempts.Place> places, boolean undecided) {}

    private final String cell;
    private final StageVariants stageVariants;
    private final Predicate<String> judgedLater;
    private final Consumer<Warning> warnings;
    private final Map<String, Map<Part, JenkinsShard>> variants = new TreeMap<>();
    private final Set<String> incompleteVariants = new HashSet<>();
    private Properties variantsOfSteps = new Properties();
    private Properties shardsOfSteps = new Properties();
    private BlockAttempts attempts = BlockAttempts.NONE;
    private boolean complete = true;
    private boolean found;
    private boolean selected;

    /** The cell is the variant of a matrix cell, or the empty string. */
    JenkinsResults(
            String cell, StageVariants stageVariants, Predicate<String> judgedLater, Consumer<Warning> warnings) {
        this.cell = cell;
        this.stageVariants = stageVariants;
        this.judgedLater = judgedLater;
        this.warnings = warnings;
    }

    /** The suites are those that the JUnit plugin does not keep in the folder, if it keeps them elsewhere. */
    void add(InputFile buildFolder, List<JenkinsSuite> elsewhere) {
        selected |= JenkinsPluginFiles.isSelected(buildFolder);
        try {
            variantsOfSteps = JenkinsPluginFiles.claims(buildFolder, JenkinsPluginFiles.Claim.VARIANT);
            shardsOfSteps = JenkinsPluginFiles.claims(buildFolder, JenkinsPluginFiles.Claim.SHARD);
            attempts = BlockAttempts.in(buildFolder);
            List<JenkinsSuite> suites = new ArrayList<>(elsewhere);
            boolean whole = buildFolder
                    .child(JenkinsResultXml.FILE_NAME)
                    .map(file -> read(file, suites))
                    .orElse(true);
            for (InputFile file : JenkinsPluginFiles.reportFiles(buildFolder)) {
                addReadOnAgent(file, suites);
            }
            suites.forEach(suite -> add(suite, buildFolder.source(), whole));
        } catch (InputException e) {
            fault(e, "it is left out");
        }
    }

    /** Returns whether the file is whole. */
    private boolean read(InputFile file, List<JenkinsSuite> suites) {
        found = true;
        try (TextFile text = TextFile.open(file)) {
            XmlCursor xml = XmlCursor.ofXStream(text);
            if (!xml.enterRoot().equals(JenkinsResultXml.ROOT)) {
                throw file.error("is not Jenkins' record of test results");
            }
            JenkinsResultXml.readSuites(xml, suites::add);
            return true;
        } catch (InputException e) {
            fault(e, ReportCollector.NO_PASS_COUNTS);
            return false;
        }
    }

    private void add(JenkinsSuite suite, String source, boolean passesCount) {
        found = true;
        shardOf(suite.step(), suite.stages())
                .add(passesCount ? suite.tests() : suite.tests().withoutPasses());
        for (String gap : suite.gaps()) {
            warnings.accept(new InputException(source, gap).toWarning("its tests are missing"));
            lacksResults(suite.step(), suite.stages());
        }
    }

    /** Takes Jenkins' copies of the same files out of the suites. */
    private void addReadOnAgent(InputFile file, List<JenkinsSuite> suites) {
        found = true;
        try {
            if (file.size() == 0) {
                complete &= !isLastWord(JenkinsPluginFiles.Source.stepOf(file));
            } else if (JenkinsPluginFiles.isCsv(file)) {
                addCsv(file);
            } else {
                AgentReports read = AgentReports.decode(file);
                if (!read.complete()) {
                    lacksResults(read.step(), read.stages());
                }
                JenkinsShard shard = shardOf(read.step(), read.stages());
                if (JenkinsPluginFiles.Source.JUNIT_STEP.wrote(file)) {
                    Set<String> paths = Set.copyOf(read.paths());
                    Predicate<JenkinsSuite> isCopy =
                            suite -> suite.step().equals(read.step()) && paths.contains(suite.file());
                    shard.addPublished(
                            read.files(), suites.stream().filter(isCopy).toList());
                    suites.removeIf(isCopy);
                } else {
                    shard.addNamed(read.files());
                }
            }
        } catch (InputException e) {
            fault(e, "it is left out");
        }
    }

    /** That is how release 0.1.0 kept what {@code testResults} named. */
    private void addCsv(InputFile file) throws InputException {
        complete &= !file.name().contains(".broken.");
        new HistoryCsvReader(file, warnings).read(read -> {
            for (Report report : read.build().reports()) {
                shard(report.variant(), new Part("", List.of(), false))
                        .addNamed(List.of(new ReportFile(ReportFile.Stamp.UNKNOWN, report.runs(), Map.of(), Set.of())));
            }
        });
    }

    private String variantOf(String step, List<String> stages) {
        return cell.isEmpty() ? variantsOfSteps.getProperty(step, stageVariants.of(stages)) : cell;
    }

    private JenkinsShard shardOf(String step, List<String> stages) {
        boolean undecided = judgedLater.test(step);
        return shard(
                variantOf(step, stages),
                new Part(undecided ? "" : shardsOfSteps.getProperty(step, ""), attempts.of(step), undecided));
    }

    private JenkinsShard shard(String variant, Part part) {
        return variants.computeIfAbsent(cell.isEmpty() ? variant : cell, unused -> new LinkedHashMap<>())
                .computeIfAbsent(part, unused -> new JenkinsShard());
    }

    private void lacksResults(String step, List<String> stages) {
        if (isLastWord(step)) {
            incompleteVariants.add(variantOf(step, stages));
        }
    }

    /** A further attempt makes up for what an earlier one lacks. */
    private boolean isLastWord(String step) {
        return !attempts.wasRetried(step) && !judgedLater.test(step);
    }

    private void fault(InputException fault, String consequence) {
        found = true;
        complete = false;
        warnings.accept(fault.toWarning(consequence));
    }

    /** None if nothing was found, unless this is a matrix cell, which is then known to lack its results. */
    List<Report> reports(JenkinsBuildXml build) {
        boolean whole = complete && build.ranToEnd();
        boolean onlySome = selected || build.restarted();
        if (variants.isEmpty() && (found || !cell.isEmpty())) {
            return List.of(new Report(cell, "", List.of(), found && whole, onlySome));
        }
        List<Report> reports = new ArrayList<>();
        variants.forEach((variant, parts) -> byShard(parts)
                .forEach((shard, files) -> reports.add(new Report(
                        variant,
                        shard,
                        ReportJoiner.join(files),
                        whole && !incompleteVariants.contains(variant),
                        onlySome,
                        files))));
        return reports;
    }

    private static Map<String, List<ReportFile>> byShard(Map<Part, JenkinsShard> parts) {
        List<RetriedFiles.Placed> placed = new ArrayList<>();
        parts.forEach((part, results) -> {
            List<JenkinsShard> ofAttempt = parts.entrySet().stream()
                    .filter(other -> other.getKey().places.equals(part.places))
                    .map(Map.Entry::getValue)
                    .toList();
            results.files(ofAttempt)
                    .forEach(
                            file -> placed.add(new RetriedFiles.Placed(part.shard, part.places, part.undecided, file)));
        });
        Map<String, List<ReportFile>> shards = new TreeMap<>();
        RetriedFiles.join(placed)
                .forEach(one -> shards.computeIfAbsent(one.shard(), unused -> new ArrayList<>())
                        .add(one.decided()));
        return shards.isEmpty() ? Map.of(parts.keySet().iterator().next().shard, List.of()) : shards;
    }
}
