package io.fixdetect.polluters;

import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The files in some folders, apart from compiled classes. A folder is listed again, and a file read again, only if its
 * time or size has changed, or if it was written so lately that another write might not show in its time.
 */
final class FolderWatch {
    private static final int MOST_ENTRIES = 20_000;

    /** Up to this many, looking at each is quicker than listening for events. */
    private static final int FEW_ENTRIES = 100;

    private static final long LARGEST_READ = 4 << 20;

    /** Linux stamps files by a clock that ticks every few milliseconds, and some file systems by whole seconds. */
    private static final long FINE_TICK = 20;

    private static final long COARSE_TICK = 2000;

    /** A folder has children; a file has none, and a checksum instead. */
    record Entry(
            File file,
            long size,
            long millis,
            boolean settled,
            long checksum,
            @Nullable List<Path> children) {
        /** This runs for each file after each test, and reading all of its attributes takes twice as long. */
        boolean isUntouched() {
            return settled && file.lastModified() == millis;
        }

        String describe() {
            return children != null ? "a folder" : size + (size == 1 ? " byte" : " bytes");
        }
    }

    private final Path here = Path.of("").toAbsolutePath();
    private final AgentSettings settings;
    private final BlindSpots unseen;
    private final FolderEvents events;
    private Map<Path, Entry> latest = Map.of();
    private boolean full;
    private boolean hasLooked;
    private boolean usesEvents;

    FolderWatch(AgentSettings settings, BlindSpots unseen) {
        this.settings = settings;
        this.unseen = unseen;
        this.events = new FolderEvents(settings.reports());
    }

    /** The same map as last time, if nothing has been touched. */
    Map<Path, Entry> look() {
        if (latest.isEmpty() || !stillHolds()) {
            Map<Path, Entry> entries = new LinkedHashMap<>();
            Deque<Path> open = new ArrayDeque<>(settings.watched());
            while (!open.isEmpty() && entries.size() < MOST_ENTRIES) {
                visit(open.remove(), entries, open);
            }
            full |= !open.isEmpty();
            if (full) {
                unseen.add("the watched folders have over " + MOST_ENTRIES
                        + " files, so new and deleted ones are not told");
            }
            // Listening takes a thread. One that appeared after the first test would look like that test's leak.
            usesEvents |= !hasLooked && entries.size() > FEW_ENTRIES;
            hasLooked = true;
            latest = entries;
            if (usesEvents) {
                events.watch(folders());
            }
        }
        return latest;
    }

    private Set<Path> folders() {
        Set<Path> folders = new HashSet<>();
        for (Map.Entry<Path, Entry> known : latest.entrySet()) {
            if (known.getValue().children != null) {
                folders.add(known.getKey());
            }
        }
        return folders;
    }

    private boolean stillHolds() {
        for (Path folder : settings.watched()) {
            // No event tells of a watched folder being moved.
            boolean known = latest.containsKey(folder);
            if (!full && (usesEvents || !known) && known != folder.toFile().exists()) {
                return false;
            }
        }
        return events.isQuiet() || eachHolds();
    }

    private boolean eachHolds() {
        for (Entry entry : latest.values()) {
            if (!entry.isUntouched()) {
                return false;
            }
        }
        return true;
    }

    private void visit(Path path, Map<Path, Entry> entries, Deque<Path> open) {
        BasicFileAttributes now = attributes(path);
        if (now == null || entries.containsKey(path)) {
            return;
        }
        Entry entry = latest.get(path);
        if (entry == null || !entry.isUntouched() || entry.size != now.size()) {
            long millis = path.toFile().lastModified();
            boolean settled =
                    Math.abs(System.currentTimeMillis() - millis) > (millis % 1000 == 0 ? COARSE_TICK : FINE_TICK);
            entry = new Entry(
                    path.toFile(),
                    now.size(),
                    millis,
                    settled,
                    checksum(path, now),
                    now.isDirectory() ? list(path) : null);
        }
        entries.put(path, entry);
        open.addAll(entry.children == null ? List.of() : entry.children);
    }

    /** Only a watched folder itself may be a link. */
    private @Nullable BasicFileAttributes attributes(Path path) {
        try {
            return settings.watched().contains(path)
                    ? Files.readAttributes(path, BasicFileAttributes.class)
                    : Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException gone) {
            return null;
        }
    }

    private List<Path> list(Path folder) {
        String[] names = folder.toFile().list();
        List<Path> children = new ArrayList<>();
        if (names == null) {
            unseen.add(nameOf(folder) + " cannot be listed");
            return children;
        }
        Arrays.sort(names);
        for (String name : names) {
            if (!name.endsWith(".class") && !name.equals(".git") && isPath(name)) {
                Path child = folder.resolve(name);
                if (!child.equals(settings.reports()) && !settings.filter().skips(nameOf(child))) {
                    children.add(child);
                }
            }
        }
        return children;
    }

    private boolean isPath(String name) {
        try {
            return !Path.of(name).isAbsolute();
        } catch (InvalidPathException e) {
            unseen.add("the file " + name + " cannot be named in this locale");
            return false;
        }
    }

    /** Of a large or unreadable file, its time stands in. */
    private static long checksum(Path file, BasicFileAttributes attributes) {
        if (!attributes.isRegularFile()) {
            return 0;
        }
        if (attributes.size() <= LARGEST_READ) {
            // A channel would fail where a test has left its thread interrupted.
            try (InputStream in = new FileInputStream(file.toFile())) {
                CRC32 sum = new CRC32();
                sum.update(in.readNBytes((int) LARGEST_READ));
                return sum.getValue();
            } catch (IOException unreadable) {
                return attributes.lastModifiedTime().toMillis();
            }
        }
        return attributes.lastModifiedTime().toMillis();
    }

    List<StateDiff> between(Map<Path, Entry> before, Map<Path, Entry> after) {
        List<StateDiff> changes = new ArrayList<>();
        Set<Path> paths = new TreeSet<>();
        if (before != after) {
            paths.addAll(before.keySet());
            paths.addAll(after.keySet());
        }
        for (Path path : paths) {
            Entry old = before.get(path);
            Entry now = after.get(path);
            boolean differs = (old == null || now == null)
                    ? !full
                    : old.checksum != now.checksum || !old.describe().equals(now.describe());
            if (differs && !isFilledFolder(old == null ? now : old)) {
                changes.add(change(nameOf(path), old, now));
            }
        }
        return changes;
    }

    /** Its files tell more. */
    private static boolean isFilledFolder(@Nullable Entry entry) {
        return entry != null && entry.children != null && !entry.children.isEmpty();
    }

    private static StateDiff change(String name, @Nullable Entry old, @Nullable Entry now) {
        String before = old == null ? "absent" : old.describe();
        String after = now == null ? "absent" : now.describe();
        after = after.equals(before) ? "other " + after : after;
        return new StateDiff(
                name,
                name,
                ChangeKind.FILE,
                before,
                after,
                before + " -> " + after,
                old == null ? -1 : (int) old.checksum,
                now == null ? -1 : (int) now.checksum,
                StateDiff.Reset.NONE);
    }

    private String nameOf(Path path) {
        return "file:"
                + (path.startsWith(here) ? here.relativize(path) : path)
                        .toString()
                        .replace(File.separatorChar, '/');
    }
}
