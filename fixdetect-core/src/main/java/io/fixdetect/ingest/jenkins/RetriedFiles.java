package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.format.RunsByTest;
import io.fixdetect.ingest.reports.ReportJoiner;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives a test one run for all attempts of a {@code retry} block, in the files of the last attempt that ran it. */
final class RetriedFiles {
    /**
     * A report of one variant, with the places of the step that read it.
     *
     * @param undecided whether a further attempt or another gate is still to judge its failures
     */
    record Placed(String shard, List<BlockAttempts.Place> places, boolean undecided, ReportFile file) {
        /** The file without the failures that a further attempt or another gate is still to judge, flaky ones too. */
        ReportFile decided() {
            return undecided
                    ? withRuns(file.runs().stream()
                                    .filter(run -> run.failures().isEmpty())
                                    .toList())
                            .file
                    : file;
        }

        private Placed withRuns(List<TestRun> runs) {
            return new Placed(
                    shard,
                    places,
                    undecided,
                    new ReportFile(file.stamp(), runs, file.formerIds(), file.workingSuites()));
        }
    }

    private RetriedFiles() {}

    static List<Placed> join(List<Placed> files) {
        return join(files, 0);
    }

    /** The blocks within an attempt are joined first. */
    private static List<Placed> join(List<Placed> files, int depth) {
        List<Placed> joined = new ArrayList<>();
        Map<Integer, Map<Integer, List<Placed>>> blocks = new TreeMap<>();
        for (Placed file : files) {
            if (file.places.size() == depth) {
                joined.add(file);
            } else {
                BlockAttempts.Place place = file.places.get(depth);
                blocks.computeIfAbsent(place.block(), unused -> new TreeMap<>())
                        .computeIfAbsent(place.body(), unused -> new ArrayList<>())
                        .add(file);
            }
        }
        blocks.values()
                .forEach(attempts -> attempts.values().stream()
                        .map(attempt -> join(attempt, depth + 1))
                        .reduce(RetriedFiles::inSequence)
                        .ifPresent(joined::addAll));
        return joined;
    }

    private static List<Placed> inSequence(List<Placed> earlier, List<Placed> later) {
        Map<TestRun.Key, TestRun> waiting = new LinkedHashMap<>();
        ReportJoiner.join(earlier.stream().map(Placed::file).toList()).forEach(run -> waiting.put(run.key(), run));
        Set<TestRun.Key> ranAgain = later.stream()
                .flatMap(one -> one.file.runs().stream())
                .map(TestRun::key)
                .collect(Collectors.toSet());
        List<TestRun> setUps = waiting.values().stream()
                .filter(run -> run.result() == Result.FAILED && !ranAgain.contains(run.key()))
                .toList();
        Set<Long> copies = earlier.stream().map(one -> one.file.stamp().copy()).collect(Collectors.toSet());
        List<Placed> joined = new ArrayList<>();
        for (Placed next : later) {
            // The workspace may still hold a file of the attempt before.
            boolean leftOver = next.file.stamp().copy() != 0
                    && copies.contains(next.file.stamp().copy());
            List<TestRun> runs = new ArrayList<>();
            for (TestRun setUp : setUps) {
                if (!leftOver && hasPassed(setUp, next.file) && waiting.containsKey(setUp.key())) {
                    TestRun pass = TestRun.of(setUp.test().value(), Attempt.PASSED);
                    runs.add(RunsByTest.inSequence(List.of(waiting.remove(setUp.key()), pass)));
                }
            }
            for (TestRun run : next.file.runs()) {
                TestRun before = waiting.remove(run.key());
                runs.add(before == null ? run : leftOver ? before : RunsByTest.inSequence(List.of(before, run)));
            }
            joined.add(next.withRuns(runs));
        }
        List<Placed> all = new ArrayList<>();
        for (Placed old : earlier) {
            List<TestRun> rest = old.file.runs().stream()
                    .filter(run -> waiting.containsKey(run.key()))
                    .toList();
            if (!rest.isEmpty()) {
                all.add(old.withRuns(rest));
            }
        }
        all.addAll(joined);
        return all;
    }

    /** A set-up is listed only when it fails. */
    private static boolean hasPassed(TestRun setUp, ReportFile file) {
        return file.workingSuites().contains(setUp.test())
                || (setUp.test().isWholeClass()
                        && file.runs().stream()
                                .anyMatch(run -> run.result() != Result.SKIPPED
                                        && run.project().equals(setUp.project())
                                        && setUp.test().guards(run.test())));
    }
}
