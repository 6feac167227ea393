package io.fixdetect.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes inputs, and renders results as short strings. */
public final class Fixtures {
    private Fixtures() {}

    public static Path write(Path file, String content) throws IOException {
        return write(file, content.getBytes(UTF_8));
    }

    public static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    public static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Replaces a folder by a zip of it, with the prefix before each name. */
    public static Path zip(Path folder, String prefix) throws IOException {
        Path zip = folder.resolveSibling(folder.getFileName() + ".zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isRegularFile(path)) {
                    out.putNextEntry(new ZipEntry(prefix + folder.relativize(path)));
                    Files.copy(path, out);
                }
                Files.delete(path);
            }
        }
        return zip;
    }

    public static String suite(String... cases) {
        return "<testsuite name='a.T'>\n" + String.join("\n", cases) + "\n</testsuite>";
    }

    public static String passed(String name) {
        return testCase(name, "");
    }

    public static String failed(String name) {
        return testCase(name, "<failure message='boom'>trace</failure>");
    }

    public static String testCase(String name, String body) {
        return "<testcase classname='a.T' name='" + name + "'>" + body + "</testcase>";
    }

    /** Such as {@code a.T#x FP}: a letter for each attempt. */
    public static List<String> runs(Report report) {
        return report.runs().stream()
                .map(run -> run.test() + " "
                        + run.attempts().stream()
                                .map(attempt -> attempt.outcome().name().substring(0, 1))
                                .collect(Collectors.joining()))
                .toList();
    }

    public static List<String> runs(Build build) {
        return build.reports().stream().flatMap(report -> runs(report).stream()).toList();
    }

    public static Failure firstFailure(Report report) {
        return report.runs().get(0).attempts().get(0).failure();
    }
}
