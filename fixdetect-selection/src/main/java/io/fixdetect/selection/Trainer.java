package io.fixdetect.selection;

import static java.util.Objects.requireNonNull;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.BoostedTrees;
import io.fixdetect.selection.learning.FeatureHistory;
import io.fixdetect.selection.learning.TrainingBuild;
import io.fixdetect.selection.learning.TrainingRows;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fits trees on the older builds of a history, and chooses the cut on the latest. */
public final class Trainer {
    private final Plan plan;
    private final Codebase codebase;
    private final Unit unit;
    private final int fittedOn;
    private final FeatureHistory featureHistory;
    private final TrainingRows trainingRows;
    private final CutCalibration calibration;
    private @Nullable BoostedTrees trees;
    private @Nullable String shortfall;
    private int heldOut;
    private int withChanges;

    /** Of the builds to come, those after the first {@code fittedOn} are held out. */
    Trainer(Plan plan, Codebase codebase, Unit unit, int builds, int fittedOn) {
        this.plan = plan;
        this.codebase = codebase;
        this.unit = unit;
        this.fittedOn = fittedOn;
        this.featureHistory = new FeatureHistory(codebase);
        this.trainingRows = new TrainingRows(builds);
        this.calibration = new CutCalibration(plan);
    }

    /** Goes through the history twice. What it holds in memory does not grow with the number of runs. */
    public static Training train(Past past, Codebase codebase, Plan plan) throws InputException {
        HistorySummary historySummary = HistorySummary.of(past);
        int builds = historySummary.builds();
        Unit unit = plan.unit().orElseGet(() -> historySummary.unitFor(builds));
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
        TrainingBuild trainingBuild = TrainingBuild.of(build, unit::nameOf, plan.flakyLabels());
        if (featureHistory.builds() == fittedOn) {
            attempt(this::fit);
        }
        if (!trainingBuild.ran().isEmpty() && !trainingBuild.outage()) {
            CandidateTests candidateTests = CandidateTests.of(trainingBuild, featureHistory, codebase, unit);
            trainingRows.add(candidateTests.table(), trainingBuild);
            // A build that ran a selection cannot show what that missed.
            if (trees != null && !trainingBuild.selected()) {
                attempt(() -> calibrateOn(candidateTests));
            }
        }
        withChanges += trainingBuild.changedFiles().orElse(List.of()).isEmpty() ? 0 : 1;
        featureHistory.learn(trainingBuild);
    }

    private void fit() throws BoostedTrees.Unavailable {
        release();
        shortfall = ShortfallMessages.ofHistory(featureHistory.builds(), trainingRows.faultyBuilds())
                .orElse(null);
        trees = shortfall == null ? BoostedTrees.fit(trainingRows) : null;
    }

    private void calibrateOn(CandidateTests candidateTests) throws BoostedTrees.Unavailable {
        calibration.add(
                candidateTests,
                new Ranking(
                        candidateTests,
                        requireNonNull(trees).risks(candidateTests.table()),
                        plan.goal().cost()));
        heldOut++;
    }

    Training finish() {
        CutCalibration.ScoredCut tried = calibration.widest();
        // A budget does not depend on the scale of the risks, so its trees can go on to learn the latest builds too.
        if (!plan.goal().hasTarget() || featureHistory.builds() <= fittedOn) {
            attempt(this::fit);
        }
        if (shortfall == null && plan.goal().hasTarget()) {
            Optional<CutCalibration.ScoredCut> cheapest = calibration.cheapestOnTarget();
            shortfall =
                    cheapest.isPresent() ? null : ShortfallMessages.ofTarget(plan.goal(), plan.aimedAt(tried.score()));
            tried = cheapest.orElse(tried);
        }
        if (shortfall == null && plan.goal().cost() == Goal.Cost.TIME && !knowsDurations()) {
            shortfall = "no test has a duration, so time cannot be budgeted";
        }
        Optional<SelectionModel> model = shortfall == null ? modelWith(tried.cut()) : Optional.empty();
        release();
        return new Training(
                unit,
                featureHistory.builds(),
                withChanges,
                heldOut,
                heldOut == 0 ? Optional.empty() : Optional.of(tried.score()),
                model,
                Optional.ofNullable(shortfall));
    }

    private boolean knowsDurations() {
        return featureHistory.suite().stream()
                .anyMatch(test ->
                        !Double.isNaN(codebase.secondsOf(test.name().name()).orElse(test.seconds())));
    }

    private Optional<SelectionModel> modelWith(Cut cut) {
        try {
            byte[] saved = requireNonNull(trees).save();
            return Optional.of(new SelectionModel(
                    new SelectionModel.Facts(
                            1,
                            featureHistory.lastBuild().orElseThrow(),
                            unit,
                            plan.flakyLabels(),
                            codebase.hasGraph(),
                            cut),
                    saved,
                    SelectionModel.pack(featureHistory)));
        } catch (BoostedTrees.Unavailable e) {
            shortfall = e.getMessage();
            return Optional.empty();
        }
    }

    FeatureHistory featureHistory() {
        return featureHistory;
    }

    private interface TrainingStep {
        void run() throws BoostedTrees.Unavailable;
    }

    private void attempt(TrainingStep step) {
        try {
            step.run();
        } catch (BoostedTrees.Unavailable e) {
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
