package io.fixdetect.benchmarks.store;

import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to record the next build of a {@link LargeJob} with flakes, from opening the store to its commit. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 40)
@Measurement(iterations = 48)
public class RecordingBenchmark {
    @Param({"100", "10000"})
    public int earlierBuilds;

    private final LargeJob job = new LargeJob(true);
    private ScratchStore store;
    private Build next;
    private int recorded;

    @Setup
    public void fillStore() throws IOException {
        store = new ScratchStore(job, earlierBuilds, true);
    }

    @Setup(Level.Iteration)
    public void runNextBuild() {
        next = job.build(earlierBuilds + ++recorded, true);
    }

    @TearDown
    public void deleteStore() throws IOException {
        store.close();
    }

    @Benchmark
    public BuildReview record() {
        return store.detector().record(next);
    }
}
