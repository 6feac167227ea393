package io.fixdetect.store;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps what is recorded when a build is recorded again, so that a job's retry does not erase the failure before it. */
final class EarlierResults {
    private final List<Report> recorded;

    EarlierResults(List<Report> recorded) {
        this.recorded = recorded;
    }

    Build addTo(Build again) {
        return again.toBuilder()
                .reports(again.reports().stream().map(this::addTo).toList())
                .build();
    }

    /** Other tests under the same shard's name are a shard of their own, so that the next build expects them apart. */
    private Report addTo(Report report) {
        for (int number = 1; ; number++) {
            String shard = number == 1 ? report.shard() : (report.shard() + " (" + number + ")").strip();
            Optional<Report> earlier = recorded.stream()
                    .filter(old -> old.variant().equals(report.variant())
                            && old.shard().equals(shard))
                    .findFirst();
            if (earlier.isEmpty()) {
                return report.withShard(shard);
            }
            Map<List<Object>, TestRun> runs = new LinkedHashMap<>();
            earlier.get().runs().forEach(run -> runs.put(key(run), run));
            long shared = report.runs().stream()
                    .filter(run -> runs.containsKey(key(run)))
                    .count();
            if (2 * shared >= Math.min(runs.size(), report.runs().size())) {
                boolean complete = report.complete() && (earlier.get().complete() || shared == runs.size());
                report.runs().forEach(run -> runs.merge(key(run), run, EarlierResults::after));
                return new Report(
                        report.variant(),
                        shard,
                        List.copyOf(runs.values()),
                        complete,
                        report.selected() && earlier.get().selected());
            }
        }
    }

    private static List<Object> key(TestRun run) {
        return List.of(run.test(), run.project());
    }

    /** Recording the same results any number of times gives the same run. */
    private static TestRun after(TestRun earlier, TestRun later) {
        if (later.result() == Result.SKIPPED) {
            return earlier;
        }
        if (later.result() != Result.PASSED || earlier.failures().isEmpty()) {
            return later;
        }
        return later.withAttempts(Stream.concat(
                        earlier.attempts().stream()
                                .filter(attempt -> attempt.outcome().isFailure()),
                        Stream.of(Attempt.PASSED))
                .toList());
    }
}
