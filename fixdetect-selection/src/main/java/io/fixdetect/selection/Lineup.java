package io.fixdetect.selection;

import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.code.Reach;
import io.fixdetect.selection.learning.Feature;
import io.fixdetect.selection.learning.FeatureTable;
import io.fixdetect.selection.learning.Lesson;
import io.fixdetect.selection.learning.Memory;
import io.fixdetect.selection.learning.Outcome;
import io.fixdetect.selection.learning.TestRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tests that could run for one change, with their features, standing and cost, and in a past build their outcome. */
final class Lineup {
    /** Reports round short durations to nothing, but every test costs something. */
    private static final double LEAST_SECONDS = 0.01;

    private final FeatureTable table;
    private final List<Standing> standings = new ArrayList<>();
    private final List<Amounts> amounts = new ArrayList<>();

    private Lineup(FeatureTable table) {
        this.table = table;
    }

    /** For a change that has not been built. */
    static Lineup of(FeatureTable table, Codebase codebase, Set<String> awaited) {
        return new Lineup(table)
                .fill(codebase, awaited, row -> new Amounts(table.test(row).tests(), 0, 0, 0));
    }

    /** For a past build, before the memory has learnt it. */
    static Lineup of(Lesson lesson, Memory memory, Codebase codebase, Unit unit) {
        List<TestRecord> tests = lesson.ran().stream()
                .map(outcome -> memory.recordOf(outcome.name()))
                .toList();
        FeatureTable table =
                new FeatureTable(memory, tests, lesson.changedFiles(), codebase.reach(lesson.changedFiles()));
        Set<String> awaited = memory.awaited().stream().map(unit::nameOf).collect(Collectors.toSet());
        return new Lineup(table).fill(codebase, awaited, row -> {
            Outcome outcome = lesson.ran().get(row);
            boolean fresh = !tests.get(row).failedLast() && !lesson.outage();
            return new Amounts(outcome.tests().size(), 0, outcome.failures(), fresh ? outcome.unexcused() : 0);
        });
    }

    private Lineup fill(Codebase codebase, Set<String> awaited, IntFunction<Amounts> untimed) {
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
            amounts.add(
                    untimed.apply(row).plus(new Amounts(0, Double.isNaN(seconds[row]) ? median : seconds[row], 0, 0)));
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
        return table.distance(row) == Reach.BEYOND ? Standing.UNAFFECTED : Standing.CANDIDATE;
    }

    FeatureTable table() {
        return table;
    }

    Standing standing(int row) {
        return standings.get(row);
    }

    Amounts amounts(int row) {
        return amounts.get(row);
    }

    Amounts sum(List<Integer> rows) {
        return rows.stream().map(amounts::get).reduce(Amounts.NONE, Amounts::plus);
    }

    Amounts whole() {
        return amounts.stream().reduce(Amounts.NONE, Amounts::plus);
    }
}
