package io.fixdetect.selection;

import static java.util.Objects.requireNonNull;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.Examples;
import io.fixdetect.selection.learning.Lesson;
import io.fixdetect.selection.learning.Memory;
import io.fixdetect.selection.learning.Trees;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fits trees on the older builds of a history, and chooses the cut on the latest. */
public final class Trainer {
    private final Plan plan;
    private final Codebase codebase;
    private final Unit unit;
    private final int fittedOn;
    private final Memory memory;
    private final Examples examples;
    private final Calibration calibration;
    private @Nullable Trees trees;
    private @Nullable String shortfall;
    private int heldOut;
    private int withChanges;

    /** Of the builds to come, those after the first {@code fittedOn} are held out. */
    Trainer(Plan plan, Codebase codebase, Unit unit, int builds, int fittedOn) {
        this.plan = plan;
        this.codebase = codebase;
        this.unit = unit;
        this.fittedOn = fittedOn;
        this.memory = new Memory(codebase);
        this.examples = new Examples(builds);
        this.calibration = new Calibration(plan);
    }

    /** Goes through the history twice. What it holds in memory does not grow with the number of runs. */
    public static Training train(Past past, Codebase codebase, Plan plan) throws InputException {
        Survey survey = Survey.of(past);
        int builds = survey.builds();
        Unit unit = plan.unit().orElseGet(() -> survey.unitFor(builds));
        Trainer trainer = new Trainer(plan, codebase, unit, builds, fittedOn(builds, plan));
        try {
            past.replay(Optional.empty(), trainer::add);
            return trainer.finish();
        } finally {
            trainer.release();
        }
    }

    static int fittedOn(int builds, Plan plan) {
        return builds - (int) Math.round(builds * plan.heldOut());
    }

    void add(ReviewedBuild build) {
        Lesson lesson = Lesson.of(build, unit::nameOf, plan.flakyLabels());
        if (memory.builds() == fittedOn) {
            attempt(this::fit);
        }
        if (!lesson.ran().isEmpty() && !lesson.outage()) {
            Lineup lineup = Lineup.of(lesson, memory, codebase, unit);
            examples.add(lineup.table(), lesson);
            // A build that ran a selection cannot show what that missed.
            if (trees != null && !lesson.selected()) {
                attempt(() -> calibrateOn(lineup));
            }
        }
        withChanges += lesson.changedFiles().orElse(List.of()).isEmpty() ? 0 : 1;
        memory.learn(lesson);
    }

    private void fit() throws Trees.Unavailable {
        release();
        shortfall =
                Shortfalls.ofHistory(memory.builds(), examples.faultyBuilds()).orElse(null);
        trees = shortfall == null ? Trees.fit(examples) : null;
    }

    private void calibrateOn(Lineup lineup) throws Trees.Unavailable {
        calibration.add(
                lineup,
                new Ranking(
                        lineup,
                        requireNonNull(trees).risks(lineup.table()),
                        plan.goal().cost()));
        heldOut++;
    }

    Training finish() {
        Calibration.Tried tried = calibration.widest();
        // A budget does not depend on the scale of the risks, so its trees can go on to learn the latest builds too.
        if (!plan.goal().hasTarget() || memory.builds() <= fittedOn) {
            attempt(this::fit);
        }
        if (shortfall == null && plan.goal().hasTarget()) {
            Optional<Calibration.Tried> cheapest = calibration.cheapestOnTarget();
            shortfall = cheapest.isPresent() ? null : Shortfalls.ofTarget(plan.goal(), plan.aimedAt(tried.score()));
            tried = cheapest.orElse(tried);
        }
        if (shortfall == null && plan.goal().cost() == Goal.Cost.TIME && !knowsDurations()) {
            shortfall = "no test has a duration, so time cannot be budgeted";
        }
        Optional<SelectionModel> model = shortfall == null ? modelWith(tried.cut()) : Optional.empty();
        release();
        return new Training(
                unit,
                memory.builds(),
                withChanges,
                heldOut,
                heldOut == 0 ? Optional.empty() : Optional.of(tried.score()),
                model,
                Optional.ofNullable(shortfall));
    }

    private boolean knowsDurations() {
        return memory.suite().stream()
                .anyMatch(test ->
                        !Double.isNaN(codebase.secondsOf(test.name().name()).orElse(test.seconds())));
    }

    private Optional<SelectionModel> modelWith(Cut cut) {
        try {
            byte[] saved = requireNonNull(trees).save();
            return Optional.of(new SelectionModel(
                    new SelectionModel.Facts(
                            1, memory.lastBuild().orElseThrow(), unit, plan.flakyLabels(), codebase.hasGraph(), cut),
                    saved,
                    SelectionModel.pack(memory)));
        } catch (Trees.Unavailable e) {
            shortfall = e.getMessage();
            return Optional.empty();
        }
    }

    Memory memory() {
        return memory;
    }

    private interface Step {
        void run() throws Trees.Unavailable;
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (Trees.Unavailable e) {
            shortfall = e.getMessage();
            release();
        }
    }

    void release() {
        if (trees != null) {
            trees.close();
            trees = null;
        }
    }
}
