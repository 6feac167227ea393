package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.causal.Counting;
import io.fixdetect.experiment.Comparison;
import io.fixdetect.experiment.Comparison.Effect;
import io.fixdetect.experiment.Comparison.Entry;
import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Compares sides with a thousand issues, of which none or a few really differ. */
final class CompareStudy {
    private static final int ISSUES = 1000;
    private static final int CHANGED = 10;
    private static final double CHANGED_RATE = 0.2;
    private static final double ERROR = 0.05;
    private static final List<String> NAMES =
            IntStream.range(0, ISSUES).mapToObj(i -> "a.T" + i + "#t").toList();

    private interface Trial {
        Comparison run() throws InputException;
    }

    private final RandomDraws draws;
    private final int trials;
    private final Targets targets;

    CompareStudy(Options options, Targets targets) {
        this.draws = new RandomDraws(options.seed());
        this.trials = 20 * options.jobs();
        this.targets = targets;
    }

    Table falseAlarms() throws InputException {
        Table table = new Table(
                "Compare, " + ISSUES + " issues and no difference",
                "sides",
                "any false alarm",
                "with a plain test of each issue");
        row(table, "2 of 30 builds", () -> same(2, 30, false));
        row(table, "2 of 200 builds", () -> same(2, 200, false));
        row(table, "4 of 60 builds", () -> same(4, 60, false));
        row(table, "2 of 60 builds, bursty", () -> same(2, 60, true));
        row(table, "2 of 200 builds, bursty", () -> same(2, 200, true));
        row(table, "2 of 1 day of crashes", () -> sameCrashes(1, () -> 1));
        row(table, "2 of 14 days of crashes", () -> sameCrashes(14, () -> 1));
        row(table, "the same, with good and bad days", () -> sameCrashes(14, draws::exponential));
        return table;
    }

    private void row(Table table, String name, Trial trial) throws InputException {
        int ours = 0;
        int plain = 0;
        for (int i = 0; i < trials; i++) {
            Comparison comparison = trial.run();
            ours += comparison.count(Effect.UNDECIDED) < comparison.issues().size() ? 1 : 0;
            plain += comparison.issues().stream().anyMatch(issue -> rises(comparison.counting(), issue, ERROR)) ? 1 : 0;
        }
        table.row(name, new Share(ours, trials), new Share(plain, trials));
        targets.atMost("compare, " + name + ": false alarms", ERROR, new Share(ours, trials));
    }

    private static boolean rises(Counting counting, Entry issue, double error) {
        return counting.rise(issue.treatments().get(0).rate(), issue.control()).value() <= error;
    }

    /** The baseline has the same bound on its error, by Bonferroni's rule over all issues seen and both directions. */
    Table power() throws InputException {
        Table table = new Table(
                "Compare, " + CHANGED + " new issues at 20% among " + ISSUES,
                "builds a side",
                "found",
                "any false alarm",
                "found with Bonferroni's rule");
        int repeats = Math.max(1, trials / 4);
        for (int builds : List.of(40, 60, 80, 100)) {
            int found = 0;
            int alarms = 0;
            int plain = 0;
            for (int i = 0; i < repeats; i++) {
                double[] control = rates();
                double[] treatment = control.clone();
                Arrays.fill(control, 0, CHANGED, 0);
                Arrays.fill(treatment, 0, CHANGED, CHANGED_RATE);
                Comparison comparison = Comparison.ofBuilds(
                        List.of(side(control, builds, false), side(treatment, builds, false)), RandomDraws.CONFIDENCE);
                List<Entry> changed = comparison.issues().stream()
                        .filter(issue -> NAMES.subList(0, CHANGED)
                                .contains(issue.tests().get(0).value()))
                        .toList();
                int right = Share.of(changed, issue -> issue.effect() == Effect.CAUSED)
                        .part();
                found += right;
                alarms += comparison.issues().size() - comparison.count(Effect.UNDECIDED) > right ? 1 : 0;
                plain += Share.of(
                                changed,
                                issue -> rises(
                                        Counting.RUNS,
                                        issue,
                                        ERROR / 2 / comparison.issues().size()))
                        .part();
            }
            table.row(
                    builds,
                    new Share(found, CHANGED * repeats),
                    new Share(alarms, repeats),
                    new Share(plain, CHANGED * repeats));
        }
        return table;
    }

    private double[] rates() {
        return DoubleStream.generate(draws::flakyRate).limit(ISSUES).toArray();
    }

    private Comparison same(int sides, int builds, boolean bursty) throws InputException {
        double[] rates = rates();
        return Comparison.ofBuilds(
                IntStream.range(0, sides)
                        .mapToObj(unused -> side(rates, builds, bursty))
                        .toList(),
                RandomDraws.CONFIDENCE);
    }

    private Side<BuildSource> side(double[] rates, int builds, boolean bursty) {
        List<BitSet> failures = Arrays.stream(rates)
                .mapToObj(rate -> draws.failures(rate, builds, bursty))
                .toList();
        return new Side<>(
                "",
                sink -> IntStream.range(0, builds)
                        .forEach(build -> sink.accept(Build.builder(Integer.toString(build), build)
                                .report(Report.of(IntStream.range(0, ISSUES)
                                        .mapToObj(test -> RandomDraws.run(
                                                NAMES.get(test),
                                                failures.get(test).get(build)))
                                        .toList()))
                                .build())));
    }

    /** The canary has a tenth of the sessions. */
    private Comparison sameCrashes(int days, DoubleSupplier factorOfDay) {
        double[] rates = DoubleStream.generate(() -> draws.logUniform(1e-6, 1e-3))
                .limit(ISSUES)
                .toArray();
        return Comparison.ofCrashes(
                List.of(crashes(rates, days, 1e6, factorOfDay), crashes(rates, days, 1e5, factorOfDay)),
                RandomDraws.CONFIDENCE);
    }

    private Side<List<CrashPeriod>> crashes(double[] rates, int days, double sessions, DoubleSupplier factorOfDay) {
        List<CrashPeriod> periods = new ArrayList<>();
        for (int day = 0; day < days; day++) {
            List<CrashPeriod.Crash> crashes = new ArrayList<>();
            for (int kind = 0; kind < rates.length; kind++) {
                int count = draws.poisson(rates[kind] * sessions * factorOfDay.getAsDouble());
                if (count > 0) {
                    crashes.add(new CrashPeriod.Crash(Failure.UNKNOWN, NAMES.get(kind), count));
                }
            }
            periods.add(new CrashPeriod("", Integer.toString(day), sessions, crashes));
        }
        return new Side<>("", periods);
    }
}
