package io.fixdetect.cli.process;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A temporary folder, and whatever else must be undone when the work ends. That includes an end by Ctrl-C. */
public final class Scratch implements AutoCloseable {
    /** Work that starts or undoes something. */
    public interface Action {
        void run() throws IOException;
    }

    private final Path folder;
    private final Consumer<String> warnings;
    private final Deque<Action> undoing = new ArrayDeque<>();
    private final Thread hook = new Thread(this::undoAll, "fixdetect-cleanup");
    private boolean ended;

    public Scratch(Consumer<String> warnings) throws IOException {
        this.warnings = warnings;
        folder = Files.createTempDirectory("fixdetect-").toRealPath();
        undoing.push(() -> delete(folder));
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public Path folder() {
        return folder;
    }

    /** The last one given is the first to run. */
    public synchronized void atEnd(Action undo) throws IOException {
        checkNotEnded();
        undoing.push(undo);
    }

    /** Runs an action so that the undoing never starts in the middle of it, nor the action after the undoing. */
    public synchronized void guard(Action action) throws IOException {
        checkNotEnded();
        action.run();
    }

    public synchronized void checkNotEnded() throws InterruptedIOException {
        if (ended) {
            throw new InterruptedIOException("interrupted; nothing was stored");
        }
    }

    private synchronized void undoAll() {
        ended = true;
        while (!undoing.isEmpty()) {
            try {
                undoing.pop().run();
            } catch (IOException e) {
                warnings.accept("could not clean up " + folder + ": " + e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        undoAll();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook finds nothing left to do.
        }
    }

    /** Follows no link. Some builds leave folders that are read-only. */
    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            path.toFile().setWritable(true);
            List<Path> children;
            try (Stream<Path> listing = Files.list(path)) {
                children = listing.toList();
            }
            for (Path child : children) {
                delete(child);
            }
        }
        Files.deleteIfExists(path);
    }
}
