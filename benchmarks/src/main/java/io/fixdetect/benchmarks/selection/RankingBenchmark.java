package io.fixdetect.benchmarks.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Selection;
import io.fixdetect.selection.Selector;
import io.fixdetect.selection.Trainer;
import io.fixdetect.selection.Training;
import io.fixdetect.selection.code.Codebase;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to select among 50,000 tests for one change. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 2)
@Measurement(iterations = 10)
public class RankingBenchmark {
    private static final int TESTS = 50_000;

    @Param({"5", "2000"})
    public int files;

    private Selector selector;
    private List<String> change;

    @Setup
    public void train() throws InputException {
        SimulatedProject project = new SimulatedProject(1, TESTS, 60);
        Training training =
                Trainer.train(Past.of(project), project.codebase(), ScoreCells.budget(Goal.Cost.TESTS, true));
        selector = Selector.of(training.model().orElseThrow(), Codebase.UNKNOWN);
        change = IntStream.range(0, files)
                .mapToObj(i -> project.pathOf(i * 17, "main", ""))
                .toList();
    }

    @TearDown
    public void close() {
        selector.close();
    }

    @Benchmark
    public Selection select() {
        return selector.select(change);
    }
}
