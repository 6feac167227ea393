package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file or folder, on disk or in a zip. */
public interface InputFile {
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
    List<InputFile> children() throws InputException;

    /** Finds hidden children too. */
    Optional<InputFile> child(String name);

    InputStream open() throws IOException;

    default List<InputFile> folders() throws InputException {
        return children().stream().filter(InputFile::isFolder).toList();
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
