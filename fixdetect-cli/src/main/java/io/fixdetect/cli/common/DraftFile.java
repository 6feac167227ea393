package io.fixdetect.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPOutputStream;

/** A text file that replaces its target only once it is whole. */
public final class DraftFile implements AutoCloseable {
    private final Path target;
    private final Path draft;

    public DraftFile(Path target) {
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new UsageException(target + ": is not a plain file");
        }
        this.target = target;
        this.draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
    }

    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    public static void write(Path target, Content content) throws IOException {
        try (DraftFile file = new DraftFile(target)) {
            try (Writer out = file.open()) {
                content.writeTo(out);
            }
            file.publish();
        }
    }

    public static void refuseInput(Path target, Path input, String option) throws IOException {
        if (isSame(target, input)) {
            throw new UsageException(target + ": is the input, which " + option + " would overwrite");
        }
    }

    public static boolean isSame(Path one, Path other) throws IOException {
        if (Files.exists(one) && Files.exists(other)) {
            return Files.isSameFile(one, other);
        }
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** Gzipped if the target's name ends in {@code .gz}. */
    public Writer open() throws IOException {
        OutputStream file = openBytes();
        return new BufferedWriter(
                new OutputStreamWriter(target.toString().endsWith(".gz") ? new GZIPOutputStream(file) : file, UTF_8));
    }

    public OutputStream openBytes() throws IOException {
        try {
            return Files.newOutputStream(draft);
        } catch (IOException e) {
            throw new IOException(target + ": cannot be written; check that its folder exists and is writable", e);
        }
    }

    public void publish() throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
