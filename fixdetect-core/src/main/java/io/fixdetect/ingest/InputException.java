package io.fixdetect.ingest;

import io.fixdetect.model.Internal;
import java.io.EOFException;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Input that cannot be used. The message is for the user: it names the file, the line where known, and the cause. */
public final class InputException extends IOException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String source;
    private final int line;
    private final String problem;

    public InputException(String source, String problem) {
        this(source, 0, problem, null);
    }

    /** A problem on a line, counted from 1; 0 means none. */
    public InputException(String source, int line, String problem) {
        this(source, line, problem, null);
    }

    /** @hidden */
    @Internal
    public InputException(String source, int line, String problem, @Nullable Throwable cause) {
        super(new Warning(source, line, problem).toString(), cause);
        this.source = source;
        this.line = line;
        this.problem = problem;
    }

    /** Puts a failure to read into plain words.
     *
     * @hidden
     */
    @Internal
    public static InputException of(String source, int line, IOException cause) {
        return cause instanceof InputException known ? known : new InputException(source, line, describe(cause), cause);
    }

    /** For callers that can go on without this input, and say what follows from that.
     *
     * @hidden
     */
    @Internal
    public Warning toWarning(String consequence) {
        return new Warning(source, line, problem + "; " + consequence);
    }

    private static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof EOFException) {
            return "the compressed data is cut off";
        } else if (cause instanceof ZipException) {
            return "the compressed data is damaged or cut off (" + cause.getMessage() + ")";
        }
        return "cannot be read (" + (cause instanceof FileSystemException e ? e.getReason() : cause.getMessage()) + ")";
    }
}
