package io.fixdetect.benchmarks.selection;

import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.TestsCsv;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Evaluator;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.code.Codebase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A recorded history, with its changes and tests where it has them. */
record DataSet(Path folder) {
    static final double TRAIN_FRACTION = 0.7;

    String name() {
        return folder.getFileName().toString();
    }

    /** The first builds only. */
    Past upTo(int builds) throws InputException {
        Path changesFile = folder.resolve("changes.csv.gz");
        Optional<Changes> changes = Files.exists(changesFile)
                ? Optional.of(Changes.read(changesFile, System.err::println))
                : Optional.empty();
        return Past.of(consumer -> {
            AtomicInteger read = new AtomicInteger();
            History.read(
                    folder.resolve("runs.csv.gz"),
                    build -> {
                        if (read.getAndIncrement() < builds) {
                            consumer.accept(
                                    changes.map(known -> known.applyTo(build)).orElse(build));
                        }
                    },
                    unused -> {});
        });
    }

    int builds() throws InputException {
        AtomicInteger builds = new AtomicInteger();
        upTo(Integer.MAX_VALUE).read(build -> builds.incrementAndGet());
        return builds.get();
    }

    Evaluation evaluate(int builds, double trainFraction, Plan plan) throws InputException {
        Path tests = folder.resolve("tests.csv");
        Codebase codebase = Files.exists(tests) ? Codebase.UNKNOWN.withTests(TestsCsv.read(tests)) : Codebase.UNKNOWN;
        return Evaluator.evaluate(upTo(builds), codebase, plan, trainFraction, (build, selected) -> {});
    }

    Evaluation evaluate(Plan plan) throws InputException {
        return evaluate(Integer.MAX_VALUE, TRAIN_FRACTION, plan);
    }
}
