package io.fixdetect.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Several files in one input of the fuzzer, each after a line such as {@code == 1/report.xml}. */
final class FileBundle {
    private static final Pattern HEADING = Pattern.compile("(?md)^== (.{1,200})\n");
    /** No part may start with a dot, so nothing is written outside the folder. */
    private static final Pattern SAFE_PATH = Pattern.compile("\\w[\\w .=%+-]*+(?:/\\w[\\w .=%+-]*+)*+");

    private static final int MOST_FILES = 40;

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    FileBundle(byte[] input) {
        String text = new String(input, ISO_8859_1);
        Matcher heading = HEADING.matcher(text);
        for (boolean found = heading.find(); found && files.size() < MOST_FILES; ) {
            String name = heading.group(1);
            int start = heading.end();
            found = heading.find();
            files.put(
                    name,
                    text.substring(start, found ? heading.start() : text.length())
                            .getBytes(ISO_8859_1));
        }
    }

    /** Leaves out the files that a disk cannot hold. */
    Path writeTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = file.getKey();
            if (SAFE_PATH.matcher(name).matches()
                    && files.keySet().stream().noneMatch(other -> other.startsWith(name + "/"))) {
                Path path = folder.resolve(name);
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
        }
        return folder;
    }

    /** With the names as they are, however odd. */
    byte[] zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                // The same input must give the same bytes.
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
