package io.fixdetect.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.values.NaturalOrder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A file or folder on disk. A link is left out if what it leads to is reached anyway, which stops loops and keeps
 * {@code latest -> 12} from being a second build.
 */
public record DiskFile(Path path, BasicFileAttributes attributes, Links links) implements InputFile {
    public static InputFile of(Path path) throws InputException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isOther()) {
                throw new InputException(path.toString(), "is a pipe or device; save its content to a file first");
            }
            return new DiskFile(path, attributes, new Links(path.toRealPath()));
        } catch (IOException e) {
            throw InputException.of(path.toString(), 0, e);
        }
    }

    @Override
    public String name() {
        return Objects.toString(identity().getFileName(), source());
    }

    @Override
    public String source() {
        return path.toString();
    }

    @Override
    public Path identity() {
        return path.toAbsolutePath().normalize();
    }

    @Override
    public boolean isFolder() {
        return attributes.isDirectory();
    }

    @Override
    public long size() {
        return attributes.size();
    }

    @Override
    public List<InputFile> children() throws InputException {
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            Map<String, Path> paths = new TreeMap<>(NaturalOrder::compare);
            listing.forEach(child -> paths.put(String.valueOf(child.getFileName()), child));
            paths.keySet().removeIf(InputFile::isHidden);
            List<InputFile> children = new ArrayList<>();
            for (Path child : paths.values()) {
                try {
                    visit(child).ifPresent(children::add);
                } catch (NoSuchFileException renamedMeanwhile) {
                    // The folder of a running build has drafts that come and go.
                }
            }
            return children;
        } catch (IOException e) {
            throw InputException.of(source(), 0, e);
        } catch (DirectoryIteratorException e) {
            throw InputException.of(source(), 0, requireNonNull(e.getCause()));
        }
    }

    @Override
    public Optional<InputFile> child(String name) {
        try {
            return visit(path.resolve(name));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }

    private Optional<InputFile> visit(Path child) throws IOException {
        BasicFileAttributes found = Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (found.isSymbolicLink()) {
            if (!links.shouldFollow(child)) {
                return Optional.empty();
            }
            found = Files.readAttributes(child, BasicFileAttributes.class);
        }
        return found.isOther() ? Optional.empty() : Optional.of(new DiskFile(child, found, links));
    }

    static final class Links {
        private final Path root;
        private final Map<Path, Path> firstLinkByTarget = new HashMap<>();

        Links(Path root) {
            this.root = root;
        }

        boolean shouldFollow(Path link) throws IOException {
            if (!Files.exists(link)) {
                return false;
            }
            Path target = link.toRealPath();
            if (!Files.isDirectory(target)) {
                return !Objects.equals(
                        target.getParent(),
                        link.toRealPath(LinkOption.NOFOLLOW_LINKS).getParent());
            }
            return !target.startsWith(root)
                    && !root.startsWith(target)
                    && firstLinkByTarget.computeIfAbsent(target, unused -> link).equals(link);
        }
    }
}
