package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.FolderOrZip;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.ingest.format.ReportFormats;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells from names, and from a look at the start of a file, where reports are. */
public final class ReportSearch {
    private static final List<String> BUILD_FILES = List.of(
            "pom.xml",
            "build.gradle",
            "build.gradle.kts",
            "settings.gradle",
            "settings.gradle.kts",
            "build.sbt",
            "package.json",
            "pyproject.toml",
            "go.mod",
            "Cargo.toml",
            "MODULE.bazel");

    /** These hold the sample reports of tools and tests, never results. */
    private static final Set<String> SKIPPED_FOLDERS = Set.of("node_modules", "test-classes");

    private static final Pattern XML_NAME = Pattern.compile("(?i)\\.xml(\\.gz)?$");
    private static final Pattern REPORT_WORD = Pattern.compile("(?i)test|[jx]unit|report|result|spec|suite");

    private ReportSearch() {}

    /** Whether a file that no format knows, and that is not even XML, was meant to be a report. */
    static boolean mayBeReport(InputFile file, InputFile folder) {
        try {
            return (XML_NAME.matcher(file.name()).find()
                            && REPORT_WORD
                                    .matcher(file.name() + '/' + folder.name())
                                    .find())
                    || TextFile.startOf(file).contains("<testsuite");
        } catch (InputException unreadable) {
            return true;
        }
    }

    /** Whether nothing but a report is called this. */
    static boolean hasReportName(InputFile file) {
        return file.name().startsWith("TEST-");
    }

    public static Optional<String> buildFileIn(InputFile folder) {
        return BUILD_FILES.stream()
                .filter(name -> folder.child(name).isPresent())
                .findFirst();
    }

    public static boolean isSearched(InputFile subFolder, InputFile parent) {
        boolean sources = subFolder.name().equals("src")
                && subFolder
                        .child("test")
                        .flatMap(test -> test.child("resources"))
                        .isPresent();
        return !SKIPPED_FOLDERS.contains(subFolder.name())
                && !(sources && buildFileIn(parent).isPresent());
    }

    public static boolean hasReportsDirectlyIn(InputFile folder) throws InputException {
        return folder.children().stream().anyMatch(ReportSearch::isReport);
    }

    /** Stops at the first. Zips and unreadable folders are given the benefit of the doubt. */
    public static boolean hasReportsBelow(InputFile entry) {
        if (!entry.isFolder()) {
            return FolderOrZip.hasZipName(entry) || isReport(entry);
        }
        try {
            return entry.children().stream().anyMatch(child -> isSearched(child, entry) && hasReportsBelow(child));
        } catch (InputException unreadable) {
            return true;
        }
    }

    private static boolean isReport(InputFile file) {
        return ReportFormats.hasSuffix(file)
                && (hasReportName(file)
                        || file.name().equals(JenkinsResultXml.FILE_NAME)
                        || ReportFormats.recognises(file));
    }
}
