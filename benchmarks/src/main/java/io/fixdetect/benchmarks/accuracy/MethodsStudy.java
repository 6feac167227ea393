package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.changepoint.Methods;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.SimulatedIssue;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import io.fixdetect.benchmarks.simulation.Simulator;
import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.EDivisiveMedians;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segmenter;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/** Compares the change-point methods with the product's detector, at telling that a failure is fixed. */
public record MethodsStudy(Options options, Targets targets, PrintStream out) {
    /** Keeps a rule's verdicts for each job, and the time that they took. */
    private static final class Timed implements FixRule {
        private final FixRule rule;
        private final Map<Job, FixVerdicts> verdicts = Collections.synchronizedMap(new IdentityHashMap<>());
        private final LongAdder nanos = new LongAdder();

        Timed(FixRule rule) {
            this.rule = rule;
        }

        @Override
        public String name() {
            return rule.name();
        }

        @Override
        public FixVerdicts rule(Job job) {
            FixVerdicts known = verdicts.get(job);
            if (known == null) {
                ThreadMXBean threads = ManagementFactory.getThreadMXBean();
                long start = threads.getCurrentThreadCpuTime();
                known = rule.rule(job);
                nanos.add(threads.getCurrentThreadCpuTime() - start);
                verdicts.put(job, known);
            }
            return known;
        }

        String seconds() {
            return String.format(Locale.ROOT, "%.1f", nanos.sum() / 1e9);
        }
    }

    public void run() throws IOException {
        Table table = new Table(
                "Fix detection",
                "history",
                "method",
                "precision",
                "recall",
                "F1",
                "delay",
                "location error",
                "CPU seconds");
        Simulator simulator = new Simulator(options.seed(), options.jobs() * Population.USUAL_ISSUES);
        for (Population population : List.of(Population.MIXED, Population.BURSTY)) {
            List<SimulatedJob> jobs = simulator.jobs(population);
            for (Timed rule : rules()) {
                SimulationScore score = SimulationScore.of(rule, jobs);
                Stream<Double> errors = jobs.stream()
                        .flatMap(job -> job.issues().stream()
                                .filter(SimulatedIssue::isFixed)
                                .flatMap(issue -> rule.rule(job).locationError(issue.series(), issue.fix()).stream()));
                row(table, population.name(), rule, score.precision().value(), score.delays(), errors);
            }
        }
        Path ozone = options.data().resolve("ci-history/ozone");
        if (targets.hasData(ozone, out)) {
            onOzone(table, ozone);
        }
        out.println(table);
    }

    private static void onOzone(Table table, Path folder) throws IOException {
        Job job = RecordedJob.read(folder.resolve("runs.csv.gz"));
        List<KnownFix> fixes = KnownFix.readHeld(folder.resolve("fixes.csv"));
        for (Timed rule : rules()) {
            FixVerdicts verdicts = rule.rule(job);
            RealHistoryScore seen = RealHistoryScore.of(verdicts, job.series(), fixes);
            Stream<Double> errors = fixes.stream()
                    .flatMap(fix -> job.series().stream()
                            .filter(series -> series.test().equals(fix.test()))
                            .flatMap(series -> verdicts.locationError(series, fix.build()).stream()));
            row(table, "Ozone", rule, 1 - seen.relapses().value(), seen.delays(), errors);
        }
    }

    private static void row(
            Table table,
            String history,
            Timed rule,
            double precision,
            ConfirmationDelays delays,
            Stream<Double> errors) {
        double recall = delays.confirmed().value();
        table.row(
                history,
                rule.name(),
                Table.decimal(precision),
                Table.decimal(recall),
                Table.decimal(2 / (1 / precision + 1 / recall)),
                Table.runs(delays.median()),
                Table.runs(new ConfirmationDelays(errors.toList()).median()),
                rule.seconds());
    }

    private static List<Timed> rules() {
        List<FixRule> rules = new ArrayList<>(List.of(FixDetectorRule.INSTANCE));
        Objective binomial = Objective.of(Cost.binomial());
        rules.add(ChangePointRule.offline("pelt", Segmenter.pelt(binomial), 1));
        rules.add(ChangePointRule.offline("fpop", Segmenter.fpop(binomial), 1));
        rules.add(ChangePointRule.offline("binseg", Segmenter.seededBinary(binomial), 1));
        rules.add(ChangePointRule.offline("e-divisive", new EDivisive(), EDivisive.USUAL_MIN_SIZE));
        rules.add(ChangePointRule.offline("edm", new EDivisiveMedians(), EDivisiveMedians.USUAL_MIN_SIZE));
        Methods.online().forEach((name, method) -> rules.add(ChangePointRule.online(name, method)));
        return rules.stream().map(Timed::new).toList();
    }
}
