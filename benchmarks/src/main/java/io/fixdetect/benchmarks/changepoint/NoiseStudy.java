package io.fixdetect.benchmarks.changepoint;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.timing.Slowdowns;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often the default method and {@code slowdowns} find a change where there is none, and where there is one. */
record NoiseStudy(long seed, int trials, Targets targets, PrintStream out) {
    private static final int[] LENGTHS = {30, 100, 300, 1000, 10_000};
    private static final int[] RUNS = {30, 100, 200};
    private static final int FEWEST_PROMISED = 100;
    private static final double MOST_FALSE_ALARMS = 0.05;

    /** Normal noise of variance 1, whose neighbours are correlated; with a sigma above 0, e to the power of sigma times that. */
    private record Noise(double sigma, double correlation) {
        /** The step is in the middle. It is added to normal noise, and multiplies log-normal noise. */
        double[] draw(int length, double step, SplittableRandom random) {
            double[] values = new double[length];
            double noise = random.nextGaussian();
            for (int i = 0; i < length; i++) {
                noise = correlation * noise + Math.sqrt(1 - correlation * correlation) * random.nextGaussian();
                boolean stepped = step > 0 && i >= length / 2;
                values[i] = sigma == 0 ? noise + (stepped ? step : 0) : Math.exp(sigma * noise) * (stepped ? step : 1);
            }
            return values;
        }

        @Override
        public String toString() {
            return (sigma == 0 ? "normal" : "log-normal " + sigma)
                    + (correlation == 0 ? "" : ", correlated " + correlation);
        }
    }

    private record Step(Noise noise, double size) {
        @Override
        public String toString() {
            return noise + (size == 0 ? ": none" : (noise.sigma == 0 ? ": plus " : ": times ") + size);
        }
    }

    void run() {
        out.println(falseAlarms());
        out.println(power());
        out.println(slowdowns());
    }

    private Table falseAlarms() {
        Table table = table("The default: series without a change in which it finds one", LENGTHS);
        for (Noise noise : List.of(
                new Noise(0, 0),
                new Noise(0.25, 0),
                new Noise(0.5, 0),
                new Noise(1, 0),
                new Noise(2, 0),
                new Noise(0, 0.5),
                new Noise(0.25, 0.5),
                new Noise(0.5, 0.5),
                new Noise(1, 0.5),
                new Noise(0, 0.8),
                new Noise(0.5, 0.8))) {
            List<Object> cells = new ArrayList<>(List.of(noise));
            for (int length : LENGTHS) {
                Share alarms = share(new Step(noise, 0), length, values -> changes(values).length > 0);
                cells.add(percent(alarms));
                if (length >= FEWEST_PROMISED && noise.correlation <= 0.5) {
                    targets.atMost(noise + ", n = " + length, MOST_FALSE_ALARMS, alarms);
                }
            }
            table.row(cells.toArray());
        }
        return table;
    }

    private Table power() {
        return rows(
                "The default: series with one step in which it finds that and nothing else",
                LENGTHS,
                NoiseStudy::findsJustTheStep,
                new Step(new Noise(0, 0), 1),
                new Step(new Noise(0, 0), 2),
                new Step(new Noise(0, 0), 3),
                new Step(new Noise(0, 0.5), 2),
                new Step(new Noise(0, 0.5), 3),
                new Step(new Noise(0, 0.8), 3),
                new Step(new Noise(0.25, 0), 1.5),
                new Step(new Noise(0.5, 0), 2),
                new Step(new Noise(1, 0), 3),
                new Step(new Noise(0.25, 0.5), 2),
                new Step(new Noise(0.5, 0.5), 4));
    }

    private Table slowdowns() {
        return rows(
                "Slowdowns: tests of about 2 seconds that are listed",
                RUNS,
                NoiseStudy::isListedAsSlower,
                new Step(new Noise(0.25, 0), 0),
                new Step(new Noise(1, 0), 0),
                new Step(new Noise(0.25, 0.5), 0),
                new Step(new Noise(1, 0.5), 0),
                new Step(new Noise(0.25, 0.8), 0),
                new Step(new Noise(0.1, 0.5), 1.5),
                new Step(new Noise(0.25, 0), 1.5),
                new Step(new Noise(0.25, 0.5), 1.5),
                new Step(new Noise(0.25, 0.5), 2));
    }

    private static int[] changes(double[] values) {
        return Segmenter.automatic().segment(values).indexes();
    }

    private static boolean findsJustTheStep(double[] values) {
        int[] found = changes(values);
        return found.length == 1 && Math.abs(found[0] - values.length / 2) <= Math.max(5, values.length / 50);
    }

    private static boolean isListedAsSlower(double[] values) {
        Slowdowns slowdowns = new Slowdowns();
        for (int i = 0; i < values.length; i++) {
            Duration time = Duration.ofMillis(Math.round(2000 * values[i]));
            TestRun run = new TestRun(new TestId("a.B#t"), List.of(Attempt.PASSED), Optional.of(time));
            slowdowns.accept(
                    Build.builder("b" + i, i).report(Report.of(List.of(run))).build());
        }
        return !slowdowns.find(Slowdowns.USUAL_RATIO, Slowdowns.USUAL_INCREASE).isEmpty();
    }

    private Table rows(String title, int[] lengths, Predicate<double[]> counts, Step... steps) {
        Table table = table(title, lengths);
        for (Step step : steps) {
            table.row(Stream.concat(
                            Stream.of(step.toString()),
                            Arrays.stream(lengths).mapToObj(length -> percent(share(step, length, counts))))
                    .toArray());
        }
        return table;
    }

    private static Table table(String title, int[] lengths) {
        return new Table(
                title,
                Stream.concat(Stream.of("noise"), Arrays.stream(lengths).mapToObj(n -> "n = " + n))
                        .toArray(String[]::new));
    }

    /** Each cell has series of its own. */
    private Share share(Step step, int length, Predicate<double[]> counts) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + (step + " " + length).hashCode());
        long count = IntStream.range(0, trials)
                .filter(trial -> counts.test(step.noise.draw(length, step.size, random)))
                .count();
        return new Share((int) count, trials);
    }

    private static String percent(Share share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share.value());
    }
}
