package io.fixdetect.experiment;

import io.fixdetect.causal.Counting;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Rate;
import io.fixdetect.model.TestId;
import java.util.List;
import java.util.Optional;

/**
 * Which issues one or more treatments cause, cure or leave, against a control. Where nothing differs, even one finding
 * among all issues and treatments has a probability of at most {@code 1 - confidence}.
 *
 * @param counting runs for builds, and events for crashes
 * @param sides the control and then the treatments, each with its number of builds or its exposure
 * @param dispersion by how much failures were found to come in bursts, and were discounted; 1 for not at all
 * @param issues caused ones first, then cured ones, and in each the clearest first
 */
public record Comparison(
        Counting counting, double confidence, List<Side<Double>> sides, double dispersion, List<Entry> issues) {

    /** The control or a treatment. */
    public record Side<T>(String name, T data) {}

    /** What a treatment does to an issue. */
    public enum Effect {
        /** It is new, or more frequent. */
        CAUSED,
        /** It is gone, or rarer. */
        CURED,
        /** Any difference is within chance. */
        UNDECIDED
    }

    /**
     * One symptom on all sides.
     *
     * @param id the same that it has in a history
     * @param tests those that showed it, sorted; none for crashes
     * @param treatments in the order of the sides
     */
    public record Entry(String id, String title, List<TestId> tests, Rate control, List<Contrast> treatments) {
        public Entry {
            tests = List.copyOf(tests);
            treatments = List.copyOf(treatments);
        }

        /** Caused if any treatment causes it, and else cured if any cures it. */
        public Effect effect() {
            return treatments.stream()
                    .map(Contrast::effect)
                    .sorted()
                    .findFirst()
                    .orElseThrow();
        }
    }

    /**
     * An issue in one treatment.
     *
     * @param pValue one-sided in the direction seen, and not corrected for the other issues
     * @param difference its rate less the control's, with an interval for this issue alone; absent if it had no chance to
     *     occur on one side
     */
    public record Contrast(String name, Rate rate, Effect effect, double pValue, Optional<Estimate> difference) {}

    public Comparison {
        sides = List.copyOf(sides);
        issues = List.copyOf(issues);
    }

    /**
     * Compares test results. A build is one run of an issue, to the degree that its tests ran.
     *
     * @param sides the control, and at least one treatment
     */
    public static Comparison ofBuilds(List<Side<BuildSource>> sides, double confidence) throws InputException {
        TreatmentEffects effects = new TreatmentEffects(Counting.RUNS, sides.size(), confidence);
        BuildSeries series = new BuildSeries();
        for (Side<BuildSource> side : sides) {
            series.startSide(side.name());
            side.data().read(series::add);
        }
        return effects.of(series.sides(), series.comparedSymptoms());
    }

    /**
     * Compares crashes.
     *
     * @param sides the control, and at least one treatment
     */
    public static Comparison ofCrashes(List<Side<List<CrashPeriod>>> sides, double confidence) {
        return new TreatmentEffects(Counting.EVENTS, sides.size(), confidence)
                .of(CrashSeries.sides(sides), CrashSeries.comparedSymptoms(sides));
    }

    public long count(Effect effect) {
        return issues.stream().filter(issue -> issue.effect() == effect).count();
    }
}
