package io.fixdetect.ingest.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Internal;
import io.fixdetect.model.ReportFile.Stamp;
import io.fixdetect.model.ReportFile.Uniqueness;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Reads from the start of a report whether another real run could have written the same bytes.
 *
 * @hidden
 */
@Internal
public final class ReportStamps {
    /** Enough for the attributes of the suite and a JVM's properties. */
    private static final int HEAD_BYTES = 1 << 16;

    /** A fake clock stands at 1970. */
    private static final Pattern TIMESTAMP = Pattern.compile(" timestamp=[\"'][^\"']{0,16}20\\d\\d");

    private static final Pattern MILLISECONDS = Pattern.compile(" time=[\"'](?!0\\.000)\\d++\\.\\d{3}");
    private static final Pattern MICROSECONDS = Pattern.compile(" time=[\"']\\d++\\.\\d{3}(?!000|999)\\d{3}");

    private ReportStamps() {}

    public static Stamp of(Path file) throws InputException {
        return of(DiskFile.of(file));
    }

    public static Stamp of(InputFile file) throws InputException {
        try (InputStream in = file.open()) {
            return of(file, in.readNBytes((int) Math.min(HEAD_BYTES, file.size())));
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    private static Stamp of(InputFile file, byte[] head) throws IOException {
        long content = digest(head) + file.size();
        long copy = file instanceof DiskFile onDisk
                ? digest(content + " " + onDisk.identity() + " " + Files.getLastModifiedTime(onDisk.path()))
                : 0;
        String text = new String(head, ISO_8859_1);
        return new Stamp(
                digest(file.name()),
                content,
                // Packed or in a wide encoding, it has to be decoded first.
                uniqueness(text.contains("<test") ? text : TextFiles.start(file)),
                copy,
                ReportPaths.isKeptWhenUpToDate(file.identity().toString()));
    }

    private static Uniqueness uniqueness(String head) {
        // Surefire lists the JVM's command line, which names a jar for the moment of the fork.
        if (head.contains("surefirebooter-20")
                || (has(head, TIMESTAMP) && (head.contains(" hostname=") || has(head, MILLISECONDS)))
                || has(head, MICROSECONDS)) {
            return Uniqueness.DATED;
        }
        return head.contains(" time=") && head.contains("<property name=\"java.") ? Uniqueness.TIMED : Uniqueness.NONE;
    }

    /** Looking for the start that all the patterns share is many times faster than searching with one. */
    private static boolean has(String head, Pattern attribute) {
        Matcher matcher = attribute.matcher(head);
        for (int at = head.indexOf(" time"); at >= 0; at = head.indexOf(" time", at + 1)) {
            if (matcher.region(at, head.length()).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    public static long digest(String text) {
        return digest(text.getBytes(UTF_8));
    }

    /** Two checksums make 64 bits, at far less cost than a cryptographic digest. */
    private static long digest(byte[] bytes) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes);
        low.update(bytes);
        return high.getValue() << Integer.SIZE | low.getValue();
    }
}
