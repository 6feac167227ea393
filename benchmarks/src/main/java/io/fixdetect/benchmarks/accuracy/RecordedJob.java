package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Result;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A real history with numbered builds. Each replay streams it from its file, as the product does. */
record RecordedJob(Path file, List<TestHistory> series) implements Job {
    static RecordedJob read(Path file) {
        Map<String, TestHistory> series = new LinkedHashMap<>();
        stream(file, build -> {
            int number = Integer.parseInt(build.id());
            build.reports().stream()
                    .flatMap(report -> report.runs().stream())
                    .filter(run -> run.result() != Result.SKIPPED)
                    .forEach(run -> series.computeIfAbsent(run.test().value(), TestHistory::new)
                            .add(number, run.result() != Result.PASSED));
        });
        return new RecordedJob(file, List.copyOf(series.values()));
    }

    @Override
    public void replay(Consumer<Build> builds) {
        stream(file, builds);
    }

    private static void stream(Path file, Consumer<Build> builds) {
        try {
            History.read(file, builds, System.err::println);
        } catch (InputException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
