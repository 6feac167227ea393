package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.values.NaturalOrder;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder in a zip. The JDK's zip file system would do, but it loses names with backslashes, refuses those
 * with {@code ./}, and trusts the sizes that a zip declares.
 */
final class ZippedFile implements InputFile {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    private final ZipFile zip;
    private final String name;
    private final String source;
    private final int zipNesting;
    private final Map<String, ZippedFile> children = new TreeMap<>(NaturalOrder::compare);
    private @Nullable ZipEntry file;

    private ZippedFile(ZipFile zip, String name, String source, int zipNesting) {
        this.zip = zip;
        this.name = name;
        this.source = source;
        this.zipNesting = zipNesting;
    }

    /** The top folder of a zip that was opened from the given file. */
    static InputFile rootOf(ZipFile zip, InputFile archive) throws InputException {
        ZippedFile root =
                new ZippedFile(zip, FolderOrZip.folderName(archive), archive.source(), archive.zipNesting() + 1);
        long limit = InputLimits.expandedBytes(archive.size());
        long remaining = limit;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            remaining -= Math.max(0, entry.getSize());
            if (remaining < 0) {
                throw new InputException(
                        archive.source(), "unpacks to more than the limit of " + limit + " bytes; unpack it yourself");
            }
            root.insert(entry);
        }
        return root;
    }

    private void insert(ZipEntry entry) throws InputException {
        String[] parts = SEPARATOR.split(entry.getName(), -1);
        if (parts.length - 1 > InputLimits.ZIP_FOLDER_DEPTH) {
            throw new InputException(source, "nests folders deeper than the limit of " + InputLimits.ZIP_FOLDER_DEPTH);
        }
        ZippedFile node = this;
        for (String part : parts) {
            if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
                String path = node.source + (node == this ? "!/" : "/") + part;
                node = node.children.computeIfAbsent(part, unused -> new ZippedFile(zip, part, path, zipNesting));
            }
        }
        if (node != this && !parts[parts.length - 1].isEmpty()) {
            node.file = entry;
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String source() {
        return source;
    }

    @Override
    public String identity() {
        return source;
    }

    @Override
    public boolean isFolder() {
        return file == null;
    }

    @Override
    public long size() {
        return file == null ? 0 : file.getSize();
    }

    @Override
    public int zipNesting() {
        return zipNesting;
    }

    @Override
    public List<InputFile> children() {
        return children.values().stream()
                .filter(child -> !InputFile.isHidden(child.name))
                .map(InputFile.class::cast)
                .toList();
    }

    @Override
    public Optional<InputFile> child(String childName) {
        return Optional.ofNullable(children.get(childName));
    }

    @Override
    public InputStream open() throws IOException {
        if (file == null) {
            throw new InputException(source, "is a folder, not a file");
        }
        return InputLimits.bound(zip.getInputStream(file), file.getSize(), source, "is larger than its zip declares");
    }
}
