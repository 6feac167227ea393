package io.fixdetect.ingest.files;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file or folder, on disk or in a zip. */
public sealed interface InputFile permits DiskFile, ZippedFile {
    String name();

    /** What messages call it. */
    String source();

    /** Equal for two entries that are the same file. */
    Object identity();

    boolean isFolder();

    long size();

    /** What a folder holds, in natural order, without what {@link #isHidden} names. */
    List<InputFile> children() throws InputException;

    /** Finds hidden children too. */
    Optional<InputFile> child(String name);

    InputStream open() throws IOException;

    default List<InputFile> folders() throws InputException {
        return children().stream().filter(InputFile::isFolder).toList();
    }

    default InputException error(String problem) {
        return new InputException(source(), problem);
    }

    default Warning warning(String problem) {
        return new Warning(source(), 0, problem);
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
