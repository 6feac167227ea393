package io.fixdetect.ingest;

import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Gathers the results of one Jenkins build, or matrix cell, by variant. */
final class JenkinsResults {
    private final String cell;
    private final Optional<Pattern> stagePattern;
    private final Consumer<Warning> warnings;
    private final Map<String, ReportJoiner> published = new TreeMap<>();
    private final Map<String, RunTable> readOnAgents = new TreeMap<>();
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
    void add(Entry buildFolder, List<JenkinsSuite> elsewhere) {
        selected |= JenkinsNotes.isSelected(buildFolder);
        try {
            Properties claims = JenkinsNotes.variantsOfSteps(buildFolder);
            elsewhere.forEach(suite -> add(suite, claims, buildFolder.source(), true));
            buildFolder.child(JenkinsResultXml.FILE_NAME).ifPresent(file -> addFile(file, claims));
            for (Entry file : JenkinsNotes.reportFiles(buildFolder)) {
                JenkinsNotes.read(file, warnings).forEach(this::addOwn);
            }
        } catch (InputException e) {
            fault(e, "it is left out");
        }
    }

    private void addFile(Entry file, Properties claims) {
        found = true;
        List<JenkinsSuite> suites = new ArrayList<>();
        boolean whole = false;
        try (XmlCursor xml = XmlCursor.openXStream(file)) {
            if (!xml.nextChild() || !xml.name().equals(JenkinsResultXml.ROOT)) {
                throw new InputException(file.source(), "is not Jenkins' record of test results");
            }
            JenkinsResultXml.read(xml, suites::add);
            xml.finish();
            whole = true;
        } catch (InputException e) {
            fault(e, ReportCollector.NO_PASS_COUNTS);
        }
        for (JenkinsSuite suite : suites) {
            add(suite, claims, file.source(), whole);
        }
    }

    private void add(JenkinsSuite suite, Properties claims, String source, boolean passesCount) {
        found = true;
        String variant = claims.getProperty(suite.step(), JenkinsNotes.variantOf(suite.stages(), stagePattern));
        published
                .computeIfAbsent(cell.isEmpty() ? variant : cell, unused -> new ReportJoiner())
                .add(suite, passesCount);
        suite.unreadReports()
                .forEach(report ->
                        fault(new InputException(source, "Jenkins could not read " + report), "its tests are missing"));
    }

    private void addOwn(Report report) {
        found = true;
        complete &= report.complete();
        if (!report.runs().isEmpty()) {
            String variant = cell.isEmpty() ? report.variant() : cell;
            published.computeIfAbsent(variant, unused -> new ReportJoiner());
            report.runs().forEach(readOnAgents.computeIfAbsent(variant, unused -> new RunTable())::add);
        }
    }

    private void fault(InputException fault, String consequence) {
        found = true;
        complete = false;
        warnings.accept(fault.toWarning(consequence));
    }

    /** None if nothing was found, unless this is a matrix cell, which is then known to lack its results. */
    List<Report> reports(boolean ranToEnd) {
        if (published.isEmpty() && (found || !cell.isEmpty())) {
            return List.of(new Report(cell, "", List.of(), found && complete && ranToEnd, selected));
        }
        return published.entrySet().stream()
                .map(variant -> withOwnRuns(variant.getValue()
                        .toReport(complete && ranToEnd)
                        .withVariant(variant.getKey())
                        .withSelected(selected)))
                .toList();
    }

    /** What was read on an agent has every attempt, so it replaces Jenkins' copy unless that is of a worse run. */
    private Report withOwnRuns(Report report) {
        String variant = report.variant();
        if (!readOnAgents.containsKey(variant)) {
            return report;
        }
        RunTable runs = new RunTable();
        Map<TestId, Result> own = new HashMap<>();
        for (TestRun run : readOnAgents.getOrDefault(variant, new RunTable()).joinSideBySide()) {
            runs.add(run);
            own.put(run.test(), run.result());
        }
        for (TestRun run : report.runs()) {
            Result known = own.get(run.test());
            if (known == null || (run.result() == Result.FAILED && known != Result.FAILED)) {
                runs.add(run);
            }
        }
        return new Report(variant, "", runs.joinSideBySide(), report.complete(), selected);
    }
}
