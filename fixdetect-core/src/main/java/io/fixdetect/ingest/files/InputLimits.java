package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Bounds on input, far above real use. {@code docs/reference/histories.md} lists them for users. */
public final class InputLimits {
    public static final long XML_BYTES = 4L << 30;
    public static final int XML_DEPTH = 500;
    public static final int XML_ATTRIBUTES = 200;
    public static final int XML_ATTRIBUTE_CHARS = 8_000_000;

    public static final int CSV_CELL_CHARS = 8_000_000;
    public static final int CSV_COLUMNS = 20_000;
    public static final int CSV_LINES_ABOVE_HEADER = 100;

    /** For build.properties and lists of changed files, which are read whole. */
    public static final int SIDE_FILE_CHARS = 32_000_000;

    public static final int ZIP_FOLDER_DEPTH = 200;
    public static final int ZIP_NESTING = 2;

    /** Longer text is clipped, not refused. */
    public static final int KEPT_MESSAGE_CHARS = 8_000;

    public static final int KEPT_TRACE_CHARS = 128_000;

    private static final long EXPANSION_FLOOR_BYTES = 1L << 30;
    private static final int EXPANSION_RATIO = 200;

    private InputLimits() {}

    /** A stream that fails, instead of ending quietly, once it has given more bytes than the limit. */
    static InputStream bound(InputStream in, long limit, String source, String problem) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(limit + 1)
                .setOnMaxCount((most, count) -> {
                    throw new InputException(source, problem);
                })
                .get();
    }

    /** The most that a zip or gzip file of this size may unpack to. */
    static long expandedBytes(long compressedBytes) {
        return Math.max(EXPANSION_FLOOR_BYTES, compressedBytes * EXPANSION_RATIO);
    }
}
