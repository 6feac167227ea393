package io.fixdetect.polluters;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.nio.file.StandardWatchEventKinds.OVERFLOW;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Says that no file has been touched, without looking at each. Linux reports events in order but with a delay, so a write
 * to a file of our own marks the point up to which all have arrived. Elsewhere, or on any fault, it never says so.
 */
final class FolderEvents {
    private static final long PATIENCE_MILLIS = 500;

    private final String markerName = ".marker-" + System.nanoTime();
    private final Path own;
    private final Set<Path> registered = new HashSet<>();
    private boolean works = System.getProperty("os.name", "").equals("Linux");
    private @Nullable WatchService service;
    private @Nullable WatchKey markerKey;
    private @Nullable OutputStream marker;
    private boolean mayHaveMissed = true;

    /** Takes a folder that it may write to, and that is not watched. */
    FolderEvents(Path own) {
        this.own = own;
    }

    /** Replaces the folders. What happens to a new one before this call is not heard, so the next answer is no. */
    void watch(Set<Path> folders) {
        try {
            if (works && service == null) {
                start();
            }
            for (Path folder : folders) {
                if (works && !registered.contains(folder)) {
                    folder.register(requireNonNull(service), ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
                    registered.add(folder);
                    mayHaveMissed = true;
                }
            }
            registered.retainAll(folders);
        } catch (IOException | RuntimeException e) {
            works = false;
        }
    }

    private void start() throws IOException {
        Path file = Files.createDirectories(own).resolve(markerName);
        marker = new FileOutputStream(file.toFile());
        // It still raises events while it is open.
        Files.delete(file);
        service = own.getFileSystem().newWatchService();
        markerKey = own.register(service, ENTRY_MODIFY);
    }

    /** Whether nothing has happened in any folder since the last call. */
    boolean isQuiet() {
        if (!works || service == null || marker == null) {
            return false;
        }
        boolean interrupted = Thread.interrupted();
        try {
            boolean quiet = !mayHaveMissed;
            mayHaveMissed = false;
            marker.write(0);
            return awaitMarker(service) && quiet;
        } catch (IOException | InterruptedException e) {
            interrupted |= e instanceof InterruptedException;
            works = false;
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Returns whether it came alone. */
    private boolean awaitMarker(WatchService events) throws InterruptedException {
        boolean alone = true;
        boolean marked = false;
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        while (System.nanoTime() < deadline) {
            // The marker's key may have been queued earlier, ahead of others, so the queue is emptied after it.
            WatchKey key = marked ? events.poll() : events.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            if (key == null) {
                break;
            }
            for (WatchEvent<?> event : key.pollEvents()) {
                marked |= markerName.equals(String.valueOf(event.context()));
                alone &= event.kind() != OVERFLOW;
            }
            alone &= key.equals(markerKey);
            if (!key.reset()) {
                registered.remove((Path) key.watchable());
            }
        }
        works = marked;
        return marked && alone;
    }
}
