package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.EDivisiveMedians;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.Warmup;

/** The time for one whole series, on one thread, from an array to the result. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+UseSerialGC", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SegmentingBenchmark {
    /** For the methods that are about linear. */
    @State(Scope.Benchmark)
    public static class AnyLength {
        @Param({"1000", "10000", "100000", "1000000", "10000000"})
        public int length;

        @Param({"EVERY_1000", "SINGLE"})
        public SpeedInput shape = SpeedInput.SINGLE;

        private double[] values = {};
        private double[] failures = {};

        @Setup
        public void draw() {
            values = shape.values(length);
            failures = Arrays.stream(values).map(value -> value > 1 ? 1 : 0).toArray();
        }
    }

    /** For those that are quadratic. */
    @State(Scope.Benchmark)
    public static class Brief {
        @Param({"1000", "10000"})
        public int length;

        @Param({"EVERY_1000", "SINGLE"})
        public SpeedInput shape = SpeedInput.SINGLE;

        private double[] values = {};

        @Setup
        public void draw() {
            values = shape.values(length);
        }
    }

    private static Objective mean(int length) {
        return Objective.of(Cost.mean()).withPenalty(SpeedInput.penalty(length));
    }

    @Benchmark
    public Segmentation fpop(AnyLength input) {
        return Segmenter.fpop(mean(input.length)).segment(input.values);
    }

    @Benchmark
    public Segmentation seededBinary(AnyLength input) {
        return Segmenter.seededBinary(mean(input.length)).segment(input.values);
    }

    @Benchmark
    public Segmentation automatic(AnyLength input) {
        return Segmenter.automatic().segment(input.values);
    }

    @Benchmark
    public int cusum(AnyLength input) {
        return alarms(Monitor.cusum(Family.gaussian(1)), input.values);
    }

    @Benchmark
    public int focus(AnyLength input) {
        return alarms(Monitor.focus(Family.gaussian(1)), input.values);
    }

    @Benchmark
    public int focusBernoulli(AnyLength input) {
        return alarms(Monitor.focus(Family.bernoulli()), input.failures);
    }

    @Benchmark
    public int bayesian(AnyLength input) {
        return alarms(Monitor.bayesian(Family.gaussian(1)), input.values);
    }

    @Benchmark
    public Segmentation pelt(Brief input) {
        return Segmenter.pelt(mean(input.length)).segment(input.values);
    }

    @Benchmark
    public Segmentation eDivisive(Brief input) {
        return new EDivisive().segment(input.values);
    }

    @Benchmark
    public Segmentation medians(Brief input) {
        return new EDivisiveMedians().segment(input.values);
    }

    private static int alarms(Monitor monitor, double[] values) {
        int alarms = 0;
        for (double value : values) {
            alarms += monitor.add(value).isPresent() ? 1 : 0;
        }
        return alarms;
    }
}
