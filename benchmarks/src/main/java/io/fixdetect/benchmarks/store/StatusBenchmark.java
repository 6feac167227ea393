package io.fixdetect.benchmarks.store;

import io.fixdetect.view.json.Json;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to open a store of 2,000 builds of a {@link LargeJob} and report on it, in a small heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx256m")
@Warmup(iterations = 3)
@Measurement(iterations = 10)
public class StatusBenchmark {
    private ScratchStore store;

    @Setup
    public void fillStore() throws IOException {
        store = new ScratchStore(new LargeJob(true), 2000, true);
    }

    @TearDown
    public void deleteStore() throws IOException {
        store.close();
    }

    @Benchmark
    public String fromSavedState() {
        return Json.of(store.detector().analysis());
    }

    @Benchmark
    public String fromFirstBuild() {
        return Json.of(store.detector().recompute());
    }
}
