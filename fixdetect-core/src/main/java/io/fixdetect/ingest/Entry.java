package io.fixdetect.ingest;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file or folder, on disk or in a zip. */
interface Entry {
    String name();

    /** What messages call it. */
    String source();

    /** Equal for two entries that are the same file. */
    Object identity();

    boolean isFolder();

    long size();

    /** How many zips enclose it. */
    int zipNesting();

    /** What a folder holds, in natural order, without what {@link #isHidden} names. */
    List<Entry> children() throws InputException;

    /** Finds hidden children too. */
    Optional<Entry> child(String name);

    InputStream open() throws IOException;

    default List<Entry> folders() throws InputException {
        return children().stream().filter(Entry::isFolder).toList();
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
