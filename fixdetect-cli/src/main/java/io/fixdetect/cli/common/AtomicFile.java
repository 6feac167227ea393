package io.fixdetect.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.historycsv.FileType;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** A file that replaces its target only once it is whole, and never replaces a store. */
public final class AtomicFile implements AutoCloseable {
    /** Endings that promise something other than text, plain or gzipped. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "\\.(zip|7z|rar|tar|tgz|xz|bz2|zst|xlsx?|ods|parquet|db|sqlite3?|pdf|png|jpe?g)(?:\\.gz)?$");

    private static final Pattern NOT_CSV = Pattern.compile("\\.(jsonl?|xml|html?|ya?ml)(?:\\.gz)?$");

    private final Path target;
    private final Path destination;
    private final Path draft;

    public AtomicFile(Path target) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new UsageException(target + ": is not a plain file");
        }
        if (exists && FileType.isDatabase(target)) {
            throw new UsageException(target + ": is a store or another database, and was left as it is");
        }
        this.target = target;
        // A link stays a link.
        destination = exists ? target.toRealPath() : target;
        draft = destination.resolveSibling(
                "." + destination.getFileName() + "." + ProcessHandle.current().pid());
        draft.toFile().deleteOnExit();
    }

    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    public static void write(Path target, Content content) throws IOException {
        try (AtomicFile file = new AtomicFile(target)) {
            try (Writer out = file.open()) {
                content.writeTo(out);
            }
            file.publish();
        }
    }

    /**
     * Refuses to write a CSV under the name of another format, or over anything but an earlier one of its kind.
     *
     * @param header how that kind starts
     * @return whether there is an earlier one
     */
    public static boolean requireCsv(Path target, String header, String kind) throws IOException {
        boolean exists = requireKind(target, header, kind);
        refuseEnding(target, NOT_TEXT);
        refuseEnding(target, NOT_CSV);
        return exists;
    }

    /** Refuses to write over a file that starts otherwise, and returns whether there is one that starts so. */
    public static boolean requireKind(Path target, String start, String kind) throws IOException {
        if (!Files.isRegularFile(target) || Files.size(target) == 0) {
            return false;
        }
        if (!FileType.of(target).startsWith(start)) {
            throw new UsageException(target + ": "
                    + (FileType.isDatabase(target) ? "is a store or another database" : "is not " + kind)
                    + ", and was left as it is; name another file, or remove this one first");
        }
        return true;
    }

    private static void refuseEnding(Path target, Pattern endings) {
        Matcher ending = endings.matcher(target.toString().toLowerCase(Locale.ROOT));
        if (ending.find()) {
            throw new UsageException(target + ": would not be a " + ending.group(1)
                    + " file; this command writes text, which is gzipped if the name ends in .gz");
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
        refuseEnding(target, NOT_TEXT);
        OutputStream file = openBytes();
        boolean packed = target.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        return new BufferedWriter(new OutputStreamWriter(packed ? new GZIPOutputStream(file) : file, UTF_8));
    }

    public OutputStream openBytes() throws IOException {
        try {
            OutputStream out = Files.newOutputStream(draft);
            // The file that it replaces may be private.
            PosixFileAttributeView old = Files.getFileAttributeView(destination, PosixFileAttributeView.class);
            if (old != null && Files.exists(destination)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            return out;
        } catch (IOException e) {
            throw new IOException(target + ": cannot be written; check that its folder exists and is writable", e);
        }
    }

    public void publish() throws IOException {
        Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
