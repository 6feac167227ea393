package io.fixdetect.benchmarks.scale;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Kills {@code record} at moments all through its transaction, and checks the store. The argument is the launcher. */
public final class Kills {

    private static final int KILLS = 20;

    /** All that a build may change. */
    private record Contents(Analysis analysis, List<Transition> events) {
        static Contents of(Path store) {
            StoredDetector detector = FixDetector.stored(store);
            return new Contents(
                    detector.analysis(),
                    detector.announcements().stream().map(Logged::value).toList());
        }
    }

    private Kills() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("fixdetect-kills");
        Targets targets = new Targets();
        try {
            check(args[0], scratch, targets);
        } finally {
            ScratchFolder.delete(scratch);
        }
        System.exit(targets.report(System.out));
    }

    private static void check(String launcher, Path scratch, Targets targets) throws IOException, InterruptedException {
        Load.Input builds = Load.storm(scratch, 1000);
        Path original = scratch.resolve("original.db");
        record(launcher, original, 1, builds.history()).waitFor();
        Contents before = Contents.of(original);
        Path uncut = Files.copy(original, scratch.resolve("uncut.db"));
        Process timed = record(launcher, uncut, 2, builds.next());
        long start = System.nanoTime();
        timed.waitFor();
        long writing = System.nanoTime() - start;
        Contents after = Contents.of(uncut);

        int absent = 0;
        int there = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Path store = Files.copy(original, scratch.resolve(kill + ".db"));
            Process writer = record(launcher, store, 2, builds.next());
            // A little past the usual end, so that the commit is among the moments.
            writer.waitFor(writing * 5 / 4 * kill / KILLS, TimeUnit.NANOSECONDS);
            writer.destroyForcibly().waitFor();
            Contents left = Contents.of(store);
            absent += left.equals(before) ? 1 : 0;
            there += left.equals(after) ? 1 : 0;
        }
        targets.check(
                "a build with " + after.events.size() + " events, after kill -9",
                "wholly there or absent",
                there + " there, " + absent + " absent, of " + KILLS,
                there + absent == KILLS && !after.events.isEmpty());
    }

    /** Returns once it has begun to write, which is when its journal appears. */
    private static Process record(String launcher, Path store, int build, Path reports) throws IOException {
        Process process = new ProcessBuilder(
                        launcher, "record", "--store", store.toString(), "--build", "" + build, reports.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        while (process.isAlive() && !Files.exists(Path.of(store + "-journal"))) {
            LockSupport.parkNanos(1_000_000);
        }
        return process;
    }
}
