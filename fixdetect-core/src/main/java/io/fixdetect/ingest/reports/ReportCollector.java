package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.FolderOrZip;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.XmlCursor;
import io.fixdetect.ingest.format.JUnitXml;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.ingest.format.ReportStamps;
import io.fixdetect.ingest.format.TestSuite;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins report files into one {@link Report}. A file that is broken costs a warning and its passes, and no more. */
public final class ReportCollector {
    public static final String NO_PASS_COUNTS = "failures and skips up to here count, but no pass in this file does";

    private final Consumer<Warning> warnings;
    private final ReportJoiner joiner = new ReportJoiner();
    private final Set<Object> filesSeen = new HashSet<>();
    private int wholeFiles;
    private boolean complete = true;
    private @Nullable InputException firstFault;

    public ReportCollector(Consumer<Warning> warnings) {
        this.warnings = warnings;
    }

    /** Adds a file that has to be a report. */
    public void addNamedFile(InputFile file) throws InputException {
        Optional<String> otherRoot = addFile(file, () -> true);
        if (otherRoot.isPresent()) {
            throw notAReport(file, otherRoot.get());
        }
    }

    /** Other XML is a fault only under a name that nothing but a report has. */
    public void addIfReport(InputFile file, BooleanSupplier meantAsReport) {
        addFile(file, meantAsReport)
                .filter(root -> ReportSearch.hasReportName(file))
                .ifPresent(root -> fault(notAReport(file, root), "it is left out"));
    }

    /** Opens the zips that it meets only if there are no other reports, since most zips are products of the build. */
    public void addAllIn(InputFile folderOrZip) {
        int filesBefore = wholeFiles;
        List<InputFile> zips = new ArrayList<>();
        try (FolderOrZip mount = FolderOrZip.of(folderOrZip)) {
            search(mount.root(), zips);
            if (wholeFiles == filesBefore) {
                zips.forEach(this::addAllIn);
            }
        } catch (InputException e) {
            fault(e, "it is left out");
        }
    }

    public boolean foundNothing() {
        return wholeFiles == 0 && firstFault == null;
    }

    public boolean isUsable() {
        return wholeFiles > 0 || joiner.hasRuns();
    }

    public void requireUsable(String source) throws InputException {
        if (foundNothing()) {
            throw new InputException(source, "no JUnit XML report found");
        }
        if (!isUsable() && firstFault != null) {
            Warning fault = firstFault.toWarning("no usable report was read");
            throw new InputException(fault.source(), fault.line(), fault.message(), firstFault);
        }
    }

    public Report toReport() {
        return joiner.toReport(complete && wholeFiles > 0);
    }

    private void search(InputFile folder, List<InputFile> zips) {
        Optional<InputFile> jenkinsResult = JenkinsResultXml.in(folder);
        if (jenkinsResult.isPresent()) {
            // Any reports below are archived copies of the same results.
            addFile(jenkinsResult.get(), () -> true);
            return;
        }
        try {
            for (InputFile child : folder.children()) {
                if (child.isFolder() && ReportSearch.isSearched(child, folder)) {
                    search(child, zips);
                } else if (FolderOrZip.hasZipName(child)) {
                    zips.add(child);
                } else if (ReportSearch.isXml(child)) {
                    addIfReport(child, () -> ReportSearch.mayBeReport(child, folder));
                }
            }
        } catch (InputException e) {
            fault(e, "it is left out");
        }
    }

    /** Returns the root element of a file that turns out to be some other kind of XML. */
    private Optional<String> addFile(InputFile file, BooleanSupplier meantAsReport) {
        if (!filesSeen.add(file.identity())) {
            return Optional.empty();
        }
        boolean fromJenkins = file.name().equals(JenkinsResultXml.FILE_NAME);
        List<TestSuite> suites = new ArrayList<>();
        List<JenkinsSuite> published = new ArrayList<>();
        boolean whole = false;
        ReportFile.Stamp stamp = ReportFile.Stamp.UNKNOWN;
        String root = "";
        try (XmlCursor xml = fromJenkins ? XmlCursor.openXStream(file) : XmlCursor.open(file)) {
            root = xml.nextChild() ? xml.name() : "";
            if (JUnitXml.isRoot(root)) {
                stamp = ReportStamps.of(file);
                JUnitXml.read(xml, file.name(), suites::add)
                        .ifPresent(problem ->
                                fault(new InputException(file.source(), problem), "the results are incomplete"));
            } else if (fromJenkins && root.equals(JenkinsResultXml.ROOT)) {
                JenkinsResultXml.read(xml, suite -> {
                    published.add(suite);
                    suite.unreadReports()
                            .forEach(unread -> fault(
                                    new InputException(file.source(), "Jenkins could not read " + unread),
                                    "its tests are missing"));
                });
            } else {
                return Optional.of(root);
            }
            xml.finish();
            wholeFiles++;
            whole = true;
        } catch (InputException e) {
            if (!root.isEmpty()) {
                fault(e, NO_PASS_COUNTS);
            } else if (meantAsReport.getAsBoolean()) {
                fault(
                        file.size() == 0 ? new InputException(file.source(), 1, "the file is empty") : e,
                        "it is left out");
            }
        }
        joiner.add(
                file.source(),
                stamp,
                whole ? suites : suites.stream().map(TestSuite::withoutPasses).toList());
        for (JenkinsSuite suite : published) {
            joiner.add(suite, whole);
        }
        return Optional.empty();
    }

    private static InputException notAReport(InputFile file, String root) {
        return new InputException(
                file.source(),
                "is not a JUnit XML report: its root element is <" + root + ">, not <testsuite> or <testsuites>");
    }

    public void fault(InputException fault, String consequence) {
        complete = false;
        if (firstFault == null) {
            firstFault = fault;
        }
        warnings.accept(fault.toWarning(consequence));
    }
}
