package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Copies a file out of a zip into the temporary folder. */
final class TemporaryCopy {
    private TemporaryCopy() {}

    /**
     * @throws IOException if the zip is at fault, which callers may go on without
     * @throws UncheckedIOException if the temporary folder is, since going on would lose good results
     */
    static Path of(InputFile zipped, String suffix) throws IOException {
        try (InputStream in = zipped.open()) {
            Path copy = Files.createTempFile("fixdetect", suffix);
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
                return copy;
            } catch (IOException e) {
                Files.deleteIfExists(copy);
                throw e;
            }
        } catch (InputException | ZipException | EOFException ofTheZip) {
            throw ofTheZip;
        } catch (IOException e) {
            String problem = System.getProperty("java.io.tmpdir") + ": this temporary folder cannot take a copy of "
                    + zipped.source() + ", and may be full, read-only or missing; name another in TMPDIR";
            throw new UncheckedIOException(problem, new IOException(problem, e));
        }
    }
}
