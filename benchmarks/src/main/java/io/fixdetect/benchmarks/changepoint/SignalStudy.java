package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries the default method, and the monitors, on series whose changes are known. */
record SignalStudy(long seed, int trials, Targets targets, PrintStream out) {
    private static final int MARGIN = 5;
    private static final int QUIET_VALUES = 5_000_000;
    private static final int[] LENGTHS = {30, 100, 300, 1000};

    /** Gives a value from how far along it is, and chance. */
    private interface Signal {
        double at(double share, SplittableRandom random);
    }

    void run() {
        Table table = new Table(
                "The default: series in which it finds just the true changes",
                Stream.concat(Stream.of("series"), Arrays.stream(LENGTHS).mapToObj(n -> "n = " + n))
                        .toArray(String[]::new));
        row(table, "noise that triples", false, (at, random) -> (at < 0.5 ? 1 : 3) * random.nextGaussian());
        row(table, "a trend", false, (at, random) -> 20 * at + random.nextGaussian());
        row(table, "3 sigma and a huge spike", true, noisy(at -> at == 0.3 ? 1e6 : at < 0.5 ? 0 : 3), 0.5);
        row(table, "5 sigma beside 100", true, noisy(at -> (at < 0.5 ? 0 : 100) + (at < 0.7 ? 0 : 5)), 0.5, 0.7);
        row(table, "4 sigma on a trend", false, noisy(at -> 20 * at + (at < 0.5 ? 0 : 4)), 0.5);
        row(
                table,
                "9 steps of 3 sigma",
                false,
                noisy(at -> (int) (10 * at + 1e-9) % 2 * 3),
                0.1,
                0.2,
                0.3,
                0.4,
                0.5,
                0.6,
                0.7,
                0.8,
                0.9);
        out.println(table);
        out.println(monitors());
    }

    private static Signal noisy(DoubleUnaryOperator level) {
        return (at, random) -> level.applyAsDouble(at) + random.nextGaussian();
    }

    private void row(Table table, String name, boolean isTarget, Signal signal, double... changes) {
        List<Object> cells = new ArrayList<>(List.of(name));
        for (int length : LENGTHS) {
            long right = IntStream.range(0, trials)
                    .parallel()
                    .mapToObj(trial -> Segmenter.automatic()
                            .segment(draw(signal, length, trial))
                            .indexes())
                    .filter(found -> found.length == changes.length
                            && IntStream.range(0, found.length)
                                    .allMatch(i -> Math.abs(found[i] - changes[i] * length) <= MARGIN + 1e-6))
                    .count();
            cells.add(Math.round(100.0 * right / trials) + "%");
            if (isTarget && length >= 100) {
                targets.atLeast(name + ", n = " + length, 0.95, new Share((int) right, trials));
            }
        }
        table.row(cells.toArray());
    }

    private double[] draw(Signal signal, int length, int trial) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + trial).split();
        double[] values = new double[length];
        for (int i = 0; i < length; i++) {
            values[i] = signal.at((double) i / length, random);
        }
        return values;
    }

    private Table monitors() {
        Table table = new Table(
                "Monitors on normal noise",
                "method",
                "false alarms in a million",
                "delay at 0.3 sigma",
                "at 1",
                "at 3");
        Methods.online().forEach((name, method) -> {
            Supplier<Monitor> fresh = () -> method.apply(Family.gaussian(1));
            SplittableRandom random = new SplittableRandom(seed);
            Monitor monitor = fresh.get();
            long alarms = IntStream.range(0, QUIET_VALUES)
                    .filter(i -> monitor.add(random.nextGaussian()).isPresent())
                    .count();
            table.row(
                    name,
                    alarms * 1e6 / QUIET_VALUES,
                    delay(fresh, 0.3, random),
                    delay(fresh, 1, random),
                    delay(fresh, 3, random));
        });
        return table;
    }

    /** The median, after 1,000 values without a change. */
    private String delay(Supplier<Monitor> fresh, double shift, SplittableRandom random) {
        int most = 10_000;
        int[] delays = new int[trials];
        for (int trial = 0; trial < trials; trial++) {
            Monitor monitor = fresh.get();
            DoubleStream.generate(random::nextGaussian).limit(1000).forEach(monitor::add);
            do {
                delays[trial]++;
            } while (monitor.add(shift + random.nextGaussian()).isEmpty() && delays[trial] < most);
        }
        Arrays.sort(delays);
        return delays[trials / 2] == most ? "never" : Integer.toString(delays[trials / 2]);
    }
}
