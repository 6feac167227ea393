package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmenter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Times one of our methods on one series. {@link Peers} starts it, and describes what it prints. */
public final class TimedCall {
    private static final double SECONDS_OF_A_ROUND = 0.5;
    private static final double LONGEST_REPEATED = 8;
    private static final int ROUNDS = 3;

    private TimedCall() {}

    public static void main(String[] args) throws IOException {
        double[] values = SpeedInput.read(Path.of(args[1]));
        double start = cpuSeconds();
        Segmenter method =
                switch (args[0]) {
                    case "default" -> Segmenter.automatic();
                    case "exact" ->
                        Segmenter.exact(Objective.of(Cost.mean()).withPenalty(SpeedInput.penalty(values.length)));
                    case "e-divisive" -> new EDivisive();
                    default -> throw new IllegalArgumentException("there is no method " + args[0]);
                };
        int[] changes = method.segment(values).indexes();
        double first = cpuSeconds() - start;
        double warm = first > LONGEST_REPEATED
                ? first
                : DoubleStream.generate(() -> meanOfRound(method, values))
                        .limit(ROUNDS)
                        .min()
                        .orElseThrow();
        long sum = Arrays.stream(changes).asLongStream().sum();
        System.out.printf(Locale.ROOT, "%f %f %d %d%n", first, warm, changes.length, sum);
    }

    private static double meanOfRound(Segmenter method, double[] values) {
        double start = cpuSeconds();
        int calls = 0;
        for (; cpuSeconds() - start < SECONDS_OF_A_ROUND; calls++) {
            method.segment(values);
        }
        return (cpuSeconds() - start) / calls;
    }

    /** Of the whole process, so that the compiler's and the collector's threads count too. */
    private static double cpuSeconds() {
        return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                        .getProcessCpuTime()
                / 1e9;
    }
}
