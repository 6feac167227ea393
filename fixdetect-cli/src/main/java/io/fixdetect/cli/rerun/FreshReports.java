package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.git.Worktree;
import io.fixdetect.ingest.reports.ReportFormats;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.ReportFile;
import java.io.IOException;
import java.io.InterruptedIOException;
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

/** Tells the reports that a run wrote from those that were there before, and deletes none. */
final class FreshReports {
    /** File times are this coarse: on most file systems, and on those that keep whole seconds. */
    private static final Duration TICK = Duration.ofMillis(20);

    private static final Duration COARSE_TICK = Duration.ofSeconds(2);

    private record Stamp(FileTime modified, long size) {}

    /** In how many runs in a row a file has had its content, and whether it ever had another. */
    private record Streak(long content, int runs, boolean varied) {
        Streak then(Streak next) {
            return content == next.content ? new Streak(content, runs + 1, varied) : new Streak(next.content, 1, true);
        }
    }

    private final List<ReportGlob> globs;
    private final Map<Path, Streak> streaks = new HashMap<>();
    private final Map<Long, Instant> firstSeen = new HashMap<>();
    private final SeenReports seen = SeenReports.inMemory();
    private int runs;
    private Map<Path, Stamp> before = Map.of();

    FreshReports(List<ReportGlob> globs) {
        this.globs = List.copyOf(globs);
    }

    /** Notes what is there, and waits until a file that is written anew would get another time. */
    void beforeRun(Worktree tree) throws IOException {
        runs++;
        before = stamps(tree);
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

    List<Path> afterRun(Worktree tree) throws IOException {
        List<Path> fresh = new ArrayList<>();
        for (Map.Entry<Path, Stamp> file : stamps(tree).entrySet()) {
            if (!file.getValue().equals(before.get(file.getKey())) && !isReplayed(file.getKey())) {
                fresh.add(file.getKey());
            }
        }
        return fresh;
    }

    /** Why a run has no report. */
    String whyNone(Worktree tree, boolean commandFailed) throws IOException {
        return stamps(tree).isEmpty()
                ? "no report matches "
                        + String.join(
                                " or ", globs.stream().map(ReportGlob::toString).toList())
                : commandFailed
                        ? "the command failed before it wrote a new report"
                        : "the reports are those of an earlier run, as when the build skips tests that are up to date or cached";
    }

    /** Whether the reports were written again and again, and never with other bytes. A script may well do that. */
    boolean neverVaried() {
        return !streaks.isEmpty()
                && streaks.values().stream()
                        .allMatch(streak -> streak.runs >= SeenReports.TOO_OFTEN_FOR_CHANCE && !streak.varied);
    }

    /** Timestamps may be as coarse as file times, so two runs within one tick can write the same report. */
    private boolean isReplayed(Path file) throws IOException {
        ReportFile.Stamp stamp = ReportFormats.stampOf(file);
        streaks.merge(file, new Streak(stamp.content(), 1, false), Streak::then);
        Instant now = Instant.now();
        boolean seenJustNow = !now.isAfter(
                firstSeen.computeIfAbsent(stamp.content(), unused -> now).plus(COARSE_TICK));
        return seen.isRepeated(stamp, Integer.toString(runs), file.toString())
                && !(seenJustNow && stamp.uniqueness() == ReportFile.Uniqueness.DATED);
    }

    private Map<Path, Stamp> stamps(Worktree tree) throws IOException {
        Map<Path, Stamp> stamps = new TreeMap<>();
        for (ReportGlob glob : globs) {
            for (Path file : glob.moved(tree::redirect).find(tree.folder())) {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size()));
            }
        }
        return stamps;
    }
}
