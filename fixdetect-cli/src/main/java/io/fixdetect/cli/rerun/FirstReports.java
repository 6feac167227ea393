package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.ingest.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Puts back the reports of a build's own run, which reruns of a few tests overwrite, for the CI steps that come after the gate. */
final class FirstReports {
    private FirstReports() {}

    static void restoreAtEnd(List<ReportGlob> globs, Path folder, ScratchFolder scratch) throws IOException {
        Path kept = Files.createTempDirectory(scratch.folder(), "reports");
        Map<Path, Path> copies = new HashMap<>();
        for (Path file : filesOf(globs, folder)) {
            copies.put(
                    file,
                    Files.copy(
                            file, kept.resolve(Integer.toString(copies.size())), StandardCopyOption.COPY_ATTRIBUTES));
        }
        scratch.atEnd(() -> {
            for (Path file : filesOf(globs, folder)) {
                if (!copies.containsKey(file)
                        && Reports.readAmong(List.of(file), warning -> {}).isPresent()) {
                    Files.delete(file);
                }
            }
            for (Map.Entry<Path, Path> copy : copies.entrySet()) {
                restore(copy.getKey(), copy.getValue());
            }
        });
    }

    /** Its time tells a later build that the file was left over. */
    private static void restore(Path file, Path copy) throws IOException {
        if (Files.notExists(file) || Files.mismatch(file, copy) >= 0) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.copy(copy, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    private static Set<Path> filesOf(List<ReportGlob> globs, Path folder) throws IOException {
        Set<Path> files = new TreeSet<>();
        for (ReportGlob glob : globs) {
            files.addAll(glob.find(folder));
        }
        return files;
    }
}
