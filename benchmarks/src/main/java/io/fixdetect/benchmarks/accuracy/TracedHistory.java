package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Timeline;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A real history with one series for each test and type of exception. To a user, those are the same failure, however we group them. */
final class TracedHistory {
    private final Map<TestId, BitSet> passes = new LinkedHashMap<>();
    private final Map<TestId, Map<String, BitSet>> failures = new LinkedHashMap<>();
    private int lastBuild;

    void add(Build build) {
        lastBuild = Integer.parseInt(build.id());
        for (TestRun run : build.reports().stream()
                .flatMap(report -> report.runs().stream())
                .toList()) {
            passes.computeIfAbsent(run.test(), unused -> new BitSet()).set(lastBuild, run.result() == Result.PASSED);
            for (Failure failure : run.failures()) {
                failures.computeIfAbsent(run.test(), unused -> new LinkedHashMap<>())
                        .computeIfAbsent(failure.type(), unused -> new BitSet())
                        .set(lastBuild);
            }
        }
    }

    int lastBuild() {
        return lastBuild;
    }

    List<TestHistory> all() {
        return failures.keySet().stream().flatMap(test -> of(test).stream()).toList();
    }

    private List<TestHistory> of(TestId test) {
        return failures.getOrDefault(test, Map.of()).entrySet().stream()
                .map(type -> {
                    BitSet ran = (BitSet) type.getValue().clone();
                    ran.or(passes.getOrDefault(test, ran));
                    return new TestHistory(test + " " + type.getKey(), ran, type.getValue());
                })
                .toList();
    }

    /** The names of the series that have had the issue's failures so far. */
    List<String> namesIn(Issue issue) {
        Timeline timeline = issue.timeline();
        BitSet failed = new BitSet();
        timeline.exposedBuilds()
                .filter(timeline::failed)
                .forEach(index -> failed.set(Integer.parseInt(timeline.builds().get(index))));
        return issue.tests().stream()
                .flatMap(test -> of(test).stream())
                .filter(series -> series.failed().intersects(failed))
                .map(TestHistory::test)
                .toList();
    }

    /** What a fix was about: of its tests' series, the one that failed most in the runs before it. */
    Optional<TestHistory> subjectOf(KnownFix fix) {
        return failures.keySet().stream()
                .filter(test -> test.className().equals(fix.test())
                        && (fix.method().isEmpty() || test.name().equals(fix.method())))
                .flatMap(test -> of(test).stream())
                .max(Comparator.comparingInt(series -> series.failed()
                        .get(Math.max(0, fix.build() - RealHistoryScore.LATER_RUNS), fix.build())
                        .cardinality()));
    }
}
