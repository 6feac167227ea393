package io.fixdetect.store.jdbc;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps what is recorded when a build is recorded again. Other results may be those of a job's retry, of another set of
 * tests or of another configuration, so they become a further shard: nothing is lost, and no pass is taken for a retry.
 */
final class EarlierResults {
    private final List<Report> recorded;

    EarlierResults(List<Report> recorded) {
        this.recorded = recorded;
    }

    Build keptBy(Build again) {
        return again.toBuilder()
                .reports(again.reports().stream().map(this::inFreeShard).toList())
                .build();
    }

    private Report inFreeShard(Report report) {
        Set<List<Object>> results =
                report.runs().stream().map(EarlierResults::result).collect(Collectors.toSet());
        Report placed = report;
        for (int number = 2; wouldLose(placed, results); number++) {
            placed = report.withShard((report.shard() + " (" + number + ")").strip());
        }
        return placed;
    }

    /** The passes of a report that was cut short are not worth a shard. */
    private boolean wouldLose(Report report, Set<List<Object>> results) {
        return recorded.stream()
                .filter(old ->
                        old.variant().equals(report.variant()) && old.shard().equals(report.shard()))
                .flatMap(old -> old.runs().stream()
                        .filter(run -> !run.failures().isEmpty() || (old.complete() && run.result() == Result.PASSED)))
                .anyMatch(run -> !results.contains(result(run)));
    }

    private static List<Object> result(TestRun run) {
        return List.of(run.test(), run.project(), run.result());
    }
}
