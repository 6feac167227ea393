package io.fixdetect.benchmarks.causal;

import static java.util.Objects.requireNonNull;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.causal.Contingency;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Tally;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores each measure by itself, as the paper proposes. For each issue, every commit gets the table of the runs before
 * and after it. The one with the highest value is accused, if all of its interval is over the bound.
 */
record MeasureStudy(Options options, Targets targets, PrintStream out) {
    /** Bounds are chosen on other projects than those that are scored. */
    private static final long SEED_FOR_BOUNDS = -1;

    private static final int JOBS_FOR_BOUNDS = 10;

    /**
     * What a measure makes of one issue.
     *
     * @param low the end of the best commit's interval
     * @param innocent whether no commit is guilty
     */
    private record MeasureResult(Rank rank, double low, boolean innocent) {}

    private record Score(double accuracy, double precision, double recall, double f1, double top1, double top3) {}

    void run() {
        Map<Measure, List<MeasureResult>> forBounds = new EnumMap<>(Measure.class);
        for (Scenario scenario : Scenario.all()) {
            scenario.projects(SEED_FOR_BOUNDS, JOBS_FOR_BOUNDS).forEach(project -> read(project, forBounds));
        }
        Map<Measure, Double> bounds = new EnumMap<>(Measure.class);
        forBounds.forEach((measure, readings) -> bounds.put(measure, bestBound(readings)));

        Map<Measure, List<MeasureResult>> all = new EnumMap<>(Measure.class);
        for (Scenario scenario : Scenario.all()) {
            Map<Measure, List<MeasureResult>> readings = new EnumMap<>(Measure.class);
            scenario.projects(options.seed(), options.jobs()).forEach(project -> read(project, readings));
            print("Measures: " + scenario, readings, bounds);
            readings.forEach((measure, own) ->
                    all.computeIfAbsent(measure, unused -> new ArrayList<>()).addAll(own));
        }
        Measure best = print("Measures: all scenarios", all, bounds);
        String usual = Settings.DEFAULT.measure();
        targets.check(
                "the measure with the best F1",
                "the default, " + usual,
                best.id(),
                best.id().equals(usual));
    }

    /** Returns the best. */
    private Measure print(String title, Map<Measure, List<MeasureResult>> readings, Map<Measure, Double> bounds) {
        Map<Measure, Score> scores = new LinkedHashMap<>();
        readings.entrySet().stream()
                .map(entry ->
                        Map.entry(entry.getKey(), score(entry.getValue(), requireNonNull(bounds.get(entry.getKey())))))
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue().f1))
                .forEach(entry -> scores.put(entry.getKey(), entry.getValue()));
        Table table = new Table(title, "measure", "accuracy", "precision", "recall", "F1", "top 1", "top 3", "bound");
        scores.forEach((measure, score) -> table.row(
                measure.id(),
                Table.decimal(score.accuracy),
                Table.decimal(score.precision),
                Table.decimal(score.recall),
                Table.decimal(score.f1),
                Table.decimal(score.top1),
                Table.decimal(score.top3),
                Table.decimal(requireNonNull(bounds.get(measure)))));
        out.println(table);
        return scores.keySet().iterator().next();
    }

    private static void read(Project project, Map<Measure, List<MeasureResult>> readings) {
        for (Project.BugRuns one : project.cases()) {
            // Up to the fix, so that only the start is asked for.
            int end = Math.min(Project.BUILDS, one.bug().fix());
            List<Contingency> tables = IntStream.range(0, end)
                    .mapToObj(build -> Contingency.of(tally(one, build, end), tally(one, 0, build)))
                    .toList();
            for (Measure measure : Measure.values()) {
                readings.computeIfAbsent(measure, unused -> new ArrayList<>()).add(read(project, one, tables, measure));
            }
        }
    }

    private static Tally tally(Project.BugRuns one, int from, int to) {
        return new Tally(
                one.failed().get(from, to).cardinality(),
                one.ran().get(from, to).cardinality());
    }

    private static MeasureResult read(Project project, Project.BugRuns one, List<Contingency> tables, Measure measure) {
        double[] values = tables.stream().mapToDouble(measure::of).toArray();
        double highest = Arrays.stream(values).max().orElseThrow();
        double low = IntStream.range(0, values.length)
                .filter(build -> values[build] == highest)
                .mapToObj(tables::get)
                .reduce((earlier, later) -> later)
                .map(table ->
                        measure.estimate(table, Settings.DEFAULT.confidence()).low())
                .orElseThrow();
        if (one.guilty().isEmpty()) {
            return new MeasureResult(Rank.UNLISTED, low, true);
        }
        double own = values[one.bug().start()];
        int ahead = 0;
        int tied = 0;
        for (int build = 0; build < values.length; build++) {
            ahead += values[build] > own ? project.changesIn(build).size() : 0;
            tied += values[build] == own ? project.changesIn(build).size() : 0;
        }
        return new MeasureResult(new Rank(ahead, tied), low, false);
    }

    private static Score score(List<MeasureResult> readings, double bound) {
        double accused = 0;
        double right = 0;
        double cleared = 0;
        for (MeasureResult reading : readings) {
            accused += reading.low > bound ? 1 : 0;
            right += reading.low > bound ? reading.rank.within(1) : 0;
            cleared += reading.low <= bound && reading.innocent ? 1 : 0;
        }
        List<Rank> ranks = readings.stream()
                .filter(reading -> !reading.innocent)
                .map(MeasureResult::rank)
                .toList();
        return new Score(
                (right + cleared) / readings.size(),
                right / accused,
                right / ranks.size(),
                2 * right / (accused + ranks.size()),
                Rank.shareWithin(1, ranks),
                Rank.shareWithin(3, ranks));
    }

    private static double bestBound(List<MeasureResult> readings) {
        return readings.stream()
                .map(MeasureResult::low)
                .distinct()
                .sorted()
                .map(bound -> Map.entry(bound, score(readings, bound).f1))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
