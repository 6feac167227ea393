package io.fixdetect.ingest;

/** Bounds on input, far above real use. {@code docs/inputs.md} lists them for users. */
final class Limits {
    static final long XML_BYTES = 4L << 30;
    static final int XML_DEPTH = 500;
    static final int XML_ATTRIBUTES = 200;
    static final int XML_ATTRIBUTE_CHARS = 8_000_000;

    static final int CSV_CELL_CHARS = 8_000_000;
    static final int CSV_COLUMNS = 20_000;
    static final int CSV_LINES_ABOVE_HEADER = 100;

    /** For build.properties and lists of changed files, which are read whole. */
    static final int SIDE_FILE_CHARS = 32_000_000;

    static final int ZIP_FOLDER_DEPTH = 200;
    static final int ZIP_NESTING = 2;

    /** Longer text is clipped, not refused. */
    static final int KEPT_MESSAGE_CHARS = 8_000;

    static final int KEPT_TRACE_CHARS = 128_000;

    private static final long EXPANSION_FLOOR_BYTES = 1L << 30;
    private static final int EXPANSION_RATIO = 200;

    private Limits() {}

    /** The most that a zip or gzip file of this size may unpack to. */
    static long expandedBytes(long compressedBytes) {
        return Math.max(EXPANSION_FLOOR_BYTES, compressedBytes * EXPANSION_RATIO);
    }
}
