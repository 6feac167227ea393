package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A folder, or a zip held open so that it can be read as one.
 *
 * @param zip null for a folder
 */
public record FolderOrZip(InputFile root, @Nullable ZipFile zip) implements AutoCloseable {
    private static final String SUFFIX = ".zip";
    private static final byte[] MAGIC = {'P', 'K', 3, 4};

    public static FolderOrZip of(InputFile folderOrZip) throws InputException {
        if (folderOrZip.isFolder()) {
            return new FolderOrZip(folderOrZip, null);
        }
        try {
            ZipFile zip = folderOrZip instanceof ZippedFile nested
                    ? openCopy(nested)
                    : openZip(((DiskFile) folderOrZip).path(), ZipFile.OPEN_READ);
            try {
                return new FolderOrZip(ZippedFile.rootOf(zip, folderOrZip), zip);
            } catch (InputException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (IOException e) {
            throw InputException.of(folderOrZip.source(), 0, e);
        }
    }

    public static boolean hasZipName(InputFile entry) {
        return !entry.isFolder() && entry.name().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /** By name or content: for a file that the user named. */
    public static boolean isZip(InputFile file) throws InputException {
        try (InputStream in = file.open()) {
            return hasZipName(file) || Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    /** {@code 12} for both {@code 12} and {@code 12.zip}. */
    public static String folderName(InputFile entry) {
        String name = entry.name();
        return hasZipName(entry) ? name.substring(0, name.length() - SUFFIX.length()) : name;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }

    /** A zip needs random access, which an entry of another zip does not give. */
    private static ZipFile openCopy(ZippedFile nested) throws IOException {
        if (nested.nesting() >= InputLimits.ZIP_NESTING) {
            throw nested.error("nests zips deeper than the limit of " + InputLimits.ZIP_NESTING);
        }
        Path copy = TemporaryCopy.of(nested, SUFFIX);
        try {
            return openZip(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
        } catch (IOException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }

    private static ZipFile openZip(Path path, int mode) throws IOException {
        if (!path.getFileSystem().equals(FileSystems.getDefault())) {
            throw new InputException(path.toString(), "a zip can be read only from the default file system");
        }
        return new ZipFile(path.toFile(), mode, nameCharset(path));
    }

    /** Windows writes names and comments in an old code page, which is not valid UTF-8. */
    private static Charset nameCharset(Path path) throws IOException {
        try {
            return checked(UTF_8, path);
        } catch (ZipException e) {
            return checked(Charset.forName("IBM437"), path);
        }
    }

    private static Charset checked(Charset charset, Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile(), charset)) {
            // Opening decodes only the names. A comment fails when its entry is listed.
            zip.stream().forEach(entry -> {});
            return charset;
        } catch (IllegalArgumentException e) {
            throw new ZipException("an entry cannot be decoded");
        }
    }
}
