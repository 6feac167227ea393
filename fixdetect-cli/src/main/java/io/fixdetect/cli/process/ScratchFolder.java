package io.fixdetect.cli.process;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A temporary folder, and whatever else must be undone when the work ends. That includes an end by Ctrl-C. */
public final class ScratchFolder implements AutoCloseable {
    /** Work that starts or undoes something. */
    public interface Action {
        void run() throws IOException;
    }

    public static final String PREFIX = "fixdetect-";
    private static final String LOCK = "in-use.lock";

    /** Those of this process, which would lose a lock by opening and closing its file a second time. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Consumer<String> warnings;
    private final Deque<Action> undoing = new ArrayDeque<>();
    private final Thread hook = new Thread(this::undoAll, "fixdetect-cleanup");
    private boolean ended;

    public ScratchFolder(Consumer<String> warnings) throws IOException {
        this.warnings = warnings;
        folder = Files.createTempDirectory(PREFIX).toRealPath();
        OPEN.add(folder);
        // It gets its name only when it is locked, or another process could take the folder for abandoned.
        Path unnamed = folder.resolve("lock");
        FileChannel lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
        undoing.push(() -> {
            lock.close();
            delete(folder);
            OPEN.remove(folder);
        });
        try {
            lock.lock();
            Files.move(unnamed, folder.resolve(LOCK));
            deleteAbandoned();
        } catch (IOException e) {
            warnings.accept("could not look for the temporary folders of earlier calls: " + e.getMessage());
        }
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The folders of processes that were killed, and so hold their lock no longer. */
    private void deleteAbandoned() throws IOException {
        try (DirectoryStream<Path> others =
                Files.newDirectoryStream(requireNonNull(folder.getParent()), PREFIX + "*")) {
            for (Path other : others) {
                if (!OPEN.contains(other) && isAbandoned(other)) {
                    delete(other);
                }
            }
        }
    }

    private boolean isAbandoned(Path other) {
        try {
            if (!Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                    || !Files.getOwner(other).equals(Files.getOwner(folder))) {
                return false;
            }
            try (FileChannel lock = FileChannel.open(other.resolve(LOCK), WRITE)) {
                return lock.tryLock() != null;
            }
        } catch (IOException | OverlappingFileLockException notOursToDelete) {
            return false;
        }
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
