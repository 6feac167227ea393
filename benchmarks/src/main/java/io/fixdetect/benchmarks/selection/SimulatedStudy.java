package io.fixdetect.benchmarks.selection;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.TestId;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Evaluator;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Past;
import io.fixdetect.selection.Plan;
import io.fixdetect.view.text.Words;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What flaky labels are worth, and whether a calibrated target holds later, where the true regressions are known. */
final class SimulatedStudy {
    private static final int TESTS = 500;
    private static final int BUILDS = 2000;
    private static final double TARGET = 0.85;

    private final Options options;

    SimulatedStudy(Options options) {
        this.options = options;
    }

    void run(PrintStream out) throws InputException {
        Table table = new Table(
                "Simulated jobs, true regressions only",
                "goal",
                "flaky labels",
                "% of tests",
                "% of faulty changes / of failing tests",
                "jobs with a model",
                "lowest job, faulty changes");
        for (double budget : List.of(ScoreCells.TWENTIETH, 0.15)) {
            for (boolean labels : List.of(true, false)) {
                add(table, Words.percent(budget) + " of tests", Goal.budget(Goal.Cost.TESTS, budget), labels);
            }
        }
        Goal target =
                new Goal(Goal.Cost.TESTS, OptionalDouble.empty(), OptionalDouble.of(TARGET), OptionalDouble.empty());
        add(table, Words.percent(TARGET) + " of faulty changes", target, true);
        out.println(table);
    }

    private void add(Table table, String name, Goal goal, boolean labels) throws InputException {
        Caught all = new Caught();
        double lowest = 1;
        double share = 0;
        int models = 0;
        for (int job = 0; job < options.jobs(); job++) {
            SimulatedProject project = new SimulatedProject(1000 * options.seed() + 2L * job, TESTS, BUILDS);
            Caught own = new Caught();
            Evaluation evaluation = Evaluator.evaluate(
                    Past.of(project),
                    project.codebase(),
                    new Plan(goal, labels, Optional.empty(), Plan.USUALLY_HELD_OUT),
                    DataSet.TRAIN_FRACTION,
                    (build, selected) ->
                            List.of(all, own).forEach(each -> each.add(project.regressionsIn(build), selected)));
            lowest = Math.min(lowest, own.changes());
            share += evaluation.result().model().tests() / options.jobs();
            models += evaluation.training().model().isPresent() ? 1 : 0;
        }
        table.row(
                name,
                labels ? "on" : "off",
                ScoreCells.percent(share),
                ScoreCells.percent(all.changes()) + " / " + ScoreCells.percent(all.failures()),
                models + " of " + options.jobs(),
                ScoreCells.percent(lowest));
    }

    private static final class Caught {
        private int faulty;
        private int caught;
        private int failures;
        private long found;

        void add(Set<TestId> broken, List<TestId> selected) {
            long hits = selected.stream().filter(broken::contains).count();
            faulty += broken.isEmpty() ? 0 : 1;
            caught += hits > 0 ? 1 : 0;
            failures += broken.size();
            found += hits;
        }

        double changes() {
            return (double) caught / faulty;
        }

        double failures() {
            return (double) found / failures;
        }
    }
}
