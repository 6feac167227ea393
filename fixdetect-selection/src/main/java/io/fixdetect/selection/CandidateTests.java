package io.fixdetect.selection;

import io.fixdetect.selection.code.AffectedTests;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.Feature;
import io.fixdetect.selection.learning.FeatureHistory;
import io.fixdetect.selection.learning.FeatureTable;
import io.fixdetect.selection.learning.TestHistory;
import io.fixdetect.selection.learning.TestOutcome;
import io.fixdetect.selection.learning.TrainingBuild;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tests that could run for one change, with their features, standing and cost, and in a past build their outcome. */
final class CandidateTests {
    /** Reports round short durations to nothing, but every test costs something. */
    private static final double LEAST_SECONDS = 0.01;

    private final FeatureTable table;
    private final List<Standing> standings = new ArrayList<>();
    private final List<CostAndFailures> amounts = new ArrayList<>();

    private CandidateTests(FeatureTable table) {
        this.table = table;
    }

    /** For a change that has not been built. */
    static CandidateTests of(FeatureTable table, Codebase codebase, Set<String> awaited) {
        return new CandidateTests(table)
                .fill(
                        codebase,
                        awaited,
                        row -> new CostAndFailures(table.test(row).tests(), 0, 0, 0));
    }

    /** For a past build, before the feature history has learnt it. */
    static CandidateTests of(TrainingBuild trainingBuild, FeatureHistory featureHistory, Codebase codebase, Unit unit) {
        List<TestHistory> tests = trainingBuild.ran().stream()
                .map(outcome -> featureHistory.recordOf(outcome.name()))
                .toList();
        FeatureTable table = new FeatureTable(
                featureHistory, tests, trainingBuild.changedFiles(), codebase.reach(trainingBuild.changedFiles()));
        Set<String> awaited =
                featureHistory.awaited().stream().map(unit::nameOf).collect(Collectors.toSet());
        return new CandidateTests(table).fill(codebase, awaited, row -> {
            TestOutcome outcome = trainingBuild.ran().get(row);
            boolean fresh = !tests.get(row).failedLast() && !trainingBuild.outage();
            return new CostAndFailures(outcome.tests().size(), 0, outcome.failures(), fresh ? outcome.unexcused() : 0);
        });
    }

    private CandidateTests fill(Codebase codebase, Set<String> awaited, IntFunction<CostAndFailures> untimed) {
        double[] seconds = IntStream.range(0, table.rows())
                .mapToObj(table::test)
                .mapToDouble(test -> Math.max(
                        LEAST_SECONDS, codebase.secondsOf(test.name().name()).orElse(test.seconds())))
                .toArray();
        double[] known =
                Arrays.stream(seconds).filter(Double::isFinite).sorted().toArray();
        double median = known.length == 0 ? 0 : known[known.length / 2];
        for (int row = 0; row < seconds.length; row++) {
            standings.add(standingOf(row, awaited));
            amounts.add(untimed.apply(row)
                    .plus(new CostAndFailures(0, Double.isNaN(seconds[row]) ? median : seconds[row], 0, 0)));
        }
        return this;
    }

    private Standing standingOf(int row, Set<String> awaited) {
        if (table.test(row).isNew()) {
            return Standing.NEW;
        } else if (table.get(row, Feature.OWN_FILE_CHANGED) > 0) {
            return Standing.CHANGED;
        } else if (awaited.contains(table.test(row).name().name())) {
            return Standing.AWAITED;
        }
        return table.distance(row) == AffectedTests.BEYOND ? Standing.UNAFFECTED : Standing.CANDIDATE;
    }

    FeatureTable table() {
        return table;
    }

    Standing standing(int row) {
        return standings.get(row);
    }

    CostAndFailures amounts(int row) {
        return amounts.get(row);
    }

    CostAndFailures sum(List<Integer> rows) {
        return rows.stream().map(amounts::get).reduce(CostAndFailures.NONE, CostAndFailures::plus);
    }

    CostAndFailures whole() {
        return amounts.stream().reduce(CostAndFailures.NONE, CostAndFailures::plus);
    }
}
