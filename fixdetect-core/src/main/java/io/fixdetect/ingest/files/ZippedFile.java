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
 * A file or folder in a zip. The JDK's zip file system would do, but it loses names with backslashes, refuses those with
 * {@code ./}, and trusts the sizes that a zip declares.
 *
 * @param nesting how many zips enclose it
 * @param entry null for a folder
 */
record ZippedFile(
        ZipFile zip,
        String name,
        String source,
        int nesting,
        @Nullable ZipEntry entry,
        Map<String, ZippedFile> byName) implements InputFile {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    /** The top folder of a zip that was opened from the given file. */
    static InputFile rootOf(ZipFile zip, InputFile archive) throws InputException {
        int nesting = archive instanceof ZippedFile outer ? outer.nesting + 1 : 1;
        ZippedFile root = new ZippedFile(
                zip,
                FolderOrZip.folderName(archive),
                archive.source(),
                nesting,
                null,
                new TreeMap<>(NaturalOrder::compare));
        long limit = InputLimits.expandedBytes(archive.size());
        long remaining = limit;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            remaining -= Math.max(0, entry.getSize());
            if (remaining < 0) {
                throw archive.error("unpacks to more than the limit of " + limit + " bytes; unpack it yourself");
            }
            root.insert(entry);
        }
        return root;
    }

    private void insert(ZipEntry added) throws InputException {
        String[] parts = SEPARATOR.split(added.getName(), -1);
        if (parts.length - 1 > InputLimits.ZIP_FOLDER_DEPTH) {
            throw error("nests folders deeper than the limit of " + InputLimits.ZIP_FOLDER_DEPTH);
        }
        ZippedFile node = this;
        String path = source + '!';
        for (int i = 0; i < parts.length; i++) {
            String part = parts[i];
            if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
                path += '/' + part;
                ZipEntry file = i == parts.length - 1 ? added : null;
                ZippedFile child = new ZippedFile(zip, part, path, nesting, file, new TreeMap<>(NaturalOrder::compare));
                node = node.byName.merge(part, child, (known, again) -> file == null ? known : again);
            }
        }
    }

    @Override
    public String identity() {
        return source;
    }

    @Override
    public boolean isFolder() {
        return entry == null;
    }

    @Override
    public long size() {
        return entry == null ? 0 : entry.getSize();
    }

    @Override
    public List<InputFile> children() {
        return List.copyOf(byName.values().stream()
                .filter(child -> !InputFile.isHidden(child.name))
                .toList());
    }

    @Override
    public Optional<InputFile> child(String childName) {
        return Optional.ofNullable(byName.get(childName));
    }

    @Override
    public InputStream open() throws IOException {
        if (entry == null) {
            throw error("is a folder, not a file");
        }
        return InputLimits.bound(zip.getInputStream(entry), entry.getSize(), source, "is larger than its zip declares");
    }
}
