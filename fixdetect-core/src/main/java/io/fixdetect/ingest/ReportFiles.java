package io.fixdetect.ingest;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells from names, and from a look at the start of a file, where reports are. */
final class ReportFiles {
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

    private static final Pattern REPORT_WORD = Pattern.compile("(?i)test|[jx]unit|report|result|spec|suite");

    private ReportFiles() {}

    static boolean isXml(Entry entry) {
        String name = entry.name().toLowerCase(Locale.ROOT);
        return !entry.isFolder() && (name.endsWith(".xml") || name.endsWith(".xml.gz"));
    }

    /** Whether a file that is not even XML was meant to be a report. */
    static boolean mayBeReport(Entry file, Entry folder) {
        try {
            return REPORT_WORD.matcher(file.name() + '/' + folder.name()).find()
                    || Text.start(file).contains("<testsuite");
        } catch (InputException unreadable) {
            return true;
        }
    }

    /** Whether nothing but a report is called this. */
    static boolean hasReportName(Entry file) {
        return file.name().startsWith("TEST-");
    }

    static Optional<String> buildFileIn(Entry folder) {
        return BUILD_FILES.stream()
                .filter(name -> folder.child(name).isPresent())
                .findFirst();
    }

    static boolean isSearched(Entry subFolder, Entry parent) {
        boolean sources = subFolder.name().equals("src")
                && subFolder
                        .child("test")
                        .flatMap(test -> test.child("resources"))
                        .isPresent();
        return !SKIPPED_FOLDERS.contains(subFolder.name())
                && !(sources && buildFileIn(parent).isPresent());
    }

    static boolean hasReportsDirectlyIn(Entry folder) throws InputException {
        return folder.children().stream().anyMatch(ReportFiles::isReport);
    }

    /** Stops at the first. Zips and unreadable folders are given the benefit of the doubt. */
    static boolean hasReportsBelow(Entry entry) {
        if (!entry.isFolder()) {
            return Mount.hasZipName(entry) || isReport(entry);
        }
        try {
            return entry.children().stream().anyMatch(child -> isSearched(child, entry) && hasReportsBelow(child));
        } catch (InputException unreadable) {
            return true;
        }
    }

    private static boolean isReport(Entry file) {
        return isXml(file)
                && (hasReportName(file)
                        || file.name().equals(JenkinsResultXml.FILE_NAME)
                        || JUnitXml.isRoot(XmlCursor.rootName(file)));
    }
}
