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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Gathers the results of one Jenkins build, or matrix cell, by variant and shard. */
final class JenkinsResults {
    private final String cell;
    private final Optional<Pattern> stagePattern;
    private final Consumer<Warning> warnings;
    private final Map<String, Map<String, JenkinsShard>> variants = new TreeMap<>();
    private Properties variantsOfSteps = new Properties();
    private Properties shardsOfSteps = new Properties();
    private boolean complete = true;
    private boolean found;
    private boolean selected;

    /** The cell is the variant of a matrix cell, or the empty string. */
    JenkinsResults(String cell, Optional<Pattern> stagePattern, Consumer<Warning> warnings) {
        this.cell = cell;
        this.stagePattern = stagePattern;
        this.warnings = warnings;
    }

    /** The suites are those that the JUnit plugin does not keep in the folder, if it keeps them elsewhere. */
    void add(InputFile buildFolder, List<JenkinsSuite> elsewhere) {
        selected |= JenkinsPluginFiles.isSelected(buildFolder);
        try {
            variantsOfSteps = JenkinsPluginFiles.claims(buildFolder, JenkinsPluginFiles.Claim.VARIANT);
            shardsOfSteps = JenkinsPluginFiles.claims(buildFolder, JenkinsPluginFiles.Claim.SHARD);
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
        suite.gaps().forEach(gap -> fault(new InputException(source, gap), "its tests are missing"));
    }

    /** Takes Jenkins' copies of the same files out of the suites. */
    private void addReadOnAgent(InputFile file, List<JenkinsSuite> suites) {
        found = true;
        try {
            if (file.size() == 0) {
                complete = false;
            } else if (JenkinsPluginFiles.isCsv(file)) {
                addCsv(file);
            } else {
                AgentReports read = AgentReports.decode(file);
                complete &= read.complete();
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
                shard(report.variant(), "")
                        .addNamed(List.of(new ReportFile(ReportFile.Stamp.UNKNOWN, report.runs(), Map.of(), Set.of())));
            }
        });
    }

    private JenkinsShard shardOf(String step, List<String> stages) {
        return shard(
                variantsOfSteps.getProperty(step, JenkinsPluginFiles.variantOf(stages, stagePattern)),
                shardsOfSteps.getProperty(step, ""));
    }

    private JenkinsShard shard(String variant, String shard) {
        return variants.computeIfAbsent(cell.isEmpty() ? variant : cell, unused -> new TreeMap<>())
                .computeIfAbsent(shard, unused -> new JenkinsShard());
    }

    private void fault(InputException fault, String consequence) {
        found = true;
        complete = false;
        warnings.accept(fault.toWarning(consequence));
    }

    /** None if nothing was found, unless this is a matrix cell, which is then known to lack its results. */
    List<Report> reports(boolean ranToEnd) {
        if (variants.isEmpty() && (found || !cell.isEmpty())) {
            return List.of(new Report(cell, "", List.of(), found && complete && ranToEnd, selected));
        }
        List<Report> reports = new ArrayList<>();
        variants.forEach((variant, shards) -> shards.forEach((name, shard) -> {
            List<ReportFile> files = shard.files(List.copyOf(shards.values()));
            reports.add(new Report(variant, name, ReportJoiner.join(files), complete && ranToEnd, selected, files));
        }));
        return reports;
    }
}
