package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.fixdetect.cli.common.ReportGlob;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Tells the reports that a run wrote from those that were there before, and deletes none. */
final class FreshReports {
    /** File times are this coarse: on most file systems, and on those that keep whole seconds. */
    private static final Duration TICK = Duration.ofMillis(20);

    private static final Duration COARSE_TICK = Duration.ofSeconds(2);
    private static final int HEAD_BYTES = 1 << 16;
    private static final int SUSPICIOUS_RUNS = 5;

    private record Stamp(FileTime modified, long size) {}

    private record Content(Path file, long size, long checksum) {}

    /** In how many runs in a row a file has had its content, and whether it ever had another. */
    private record Streak(Content content, int runs, boolean varied) {
        Streak then(Streak next) {
            return content.equals(next.content)
                    ? new Streak(content, runs + 1, varied)
                    : new Streak(next.content, 1, true);
        }
    }

    private final List<ReportGlob> globs;
    private final Map<Path, Streak> streaks = new HashMap<>();
    private final Map<Content, Instant> firstSeen = new HashMap<>();
    private Map<Path, Stamp> before = Map.of();

    FreshReports(List<ReportGlob> globs) {
        this.globs = List.copyOf(globs);
    }

    /** Notes what is there, and waits until a file that is written anew would get another time. */
    void beforeRun(Path folder) throws IOException {
        before = stamps(folder);
        Duration wait = Duration.ZERO;
        for (Stamp stamp : before.values()) {
            Instant modified = stamp.modified.toInstant();
            Duration tick = modified.toEpochMilli() % 1000 == 0 ? COARSE_TICK : TICK;
            Duration left = Duration.between(Instant.now(), modified.plus(tick));
            wait = left.compareTo(wait) > 0 && left.compareTo(tick) <= 0 ? left : wait;
        }
        try {
            Thread.sleep(wait.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    List<Path> afterRun(Path folder) throws IOException {
        List<Path> fresh = new ArrayList<>();
        for (Map.Entry<Path, Stamp> file : stamps(folder).entrySet()) {
            if (!file.getValue().equals(before.get(file.getKey())) && !isReplayed(file.getKey(), file.getValue())) {
                fresh.add(file.getKey());
            }
        }
        return fresh;
    }

    /** Why a run has no report. */
    String whyNone(Path folder) throws IOException {
        return stamps(folder).isEmpty()
                ? "no report matches "
                        + String.join(
                                " or ", globs.stream().map(ReportGlob::toString).toList())
                : "the reports are those of an earlier run, as when the build skips tests that are up to date or cached";
    }

    /** Whether the reports were written again and again, and never with other bytes. A script may well do that. */
    boolean neverVaried() {
        return !streaks.isEmpty()
                && streaks.values().stream().allMatch(streak -> streak.runs >= SUSPICIOUS_RUNS && !streak.varied);
    }

    /**
     * A build cache restores an old report as a new file. It then names the very same host and moment or, if it is a JVM's
     * report without those, keeps the same timings for more runs in a row than chance would.
     */
    private boolean isReplayed(Path file, Stamp stamp) throws IOException {
        CRC32C checksum = new CRC32C();
        String head;
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
            head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            in.transferTo(OutputStream.nullOutputStream());
        }
        Content content = new Content(file, stamp.size, checksum.getValue());
        Streak streak = streaks.merge(file, new Streak(content, 1, false), Streak::then);
        if (head.contains(" timestamp=") && head.contains(" hostname=")) {
            Instant now = Instant.now();
            return now.isAfter(firstSeen.computeIfAbsent(content, unused -> now).plus(COARSE_TICK));
        }
        return streak.runs >= SUSPICIOUS_RUNS && head.contains(" time=") && head.contains("<property name=\"java.");
    }

    private Map<Path, Stamp> stamps(Path folder) throws IOException {
        Map<Path, Stamp> stamps = new TreeMap<>();
        for (ReportGlob glob : globs) {
            for (Path file : glob.find(folder)) {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size()));
            }
        }
        return stamps;
    }
}
