package io.fixdetect.experiment;

import io.fixdetect.causal.Counting;
import io.fixdetect.causal.Dispersion;
import io.fixdetect.causal.ManyTests;
import io.fixdetect.experiment.Comparison.Contrast;
import io.fixdetect.experiment.Comparison.Effect;
import io.fixdetect.experiment.Comparison.Entry;
import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Settings;
import io.fixdetect.symptom.IssueIds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tests every issue in every treatment, for a rise and for a drop, as one family of tests. */
final class TreatmentEffects {
    /** So many issues must show how the job's failures come before it is taken to be bursty. */
    private static final int FEWEST_WITNESSES = 5;

    /** The strongest of many bursts lies further out than their variance says, and it is what raises a false alarm. */
    private static final double LONG_TAILS = 2;

    private static final Comparator<Entry> CLEAREST_FIRST = Comparator.comparing(Entry::effect)
            .thenComparingDouble(entry -> entry.treatments().stream()
                    .mapToDouble(Contrast::pValue)
                    .min()
                    .orElseThrow());

    /** An issue's rate on each side, and how it varies within them. */
    private record Totals(ComparedSymptom compared, List<Rate> rates, Dispersion dispersion, Dispersion ofHalves) {}

    private final Counting counting;
    private final int sides;
    private final double confidence;

    TreatmentEffects(Counting counting, int sides, double confidence) {
        if (sides < 2) {
            throw new IllegalArgumentException("a comparison needs a control and at least one treatment");
        }
        this.counting = counting;
        this.sides = sides;
        this.confidence = Settings.DEFAULT.withConfidence(confidence).confidence();
    }

    Comparison of(List<Side<Double>> names, List<ComparedSymptom> comparedSymptoms) {
        List<Totals> all = comparedSymptoms.stream().map(this::totals).toList();
        double shared = sharedDispersion(all);
        List<List<Rate>> deflated =
                all.stream().map(totals -> deflate(totals, shared)).toList();
        List<Counting.PValue> tests = new ArrayList<>();
        for (List<Rate> rates : deflated) {
            for (Rate treatment : rates.subList(1, sides)) {
                tests.add(counting.rise(treatment, rates.get(0)));
                tests.add(counting.rise(rates.get(0), treatment));
            }
        }
        BitSet found = ManyTests.findings(tests, confidence);
        Set<String> ids = new HashSet<>();
        List<Entry> entries = new ArrayList<>();
        int test = 0;
        for (int issue = 0; issue < all.size(); issue++) {
            Totals totals = all.get(issue);
            List<Contrast> contrasts = new ArrayList<>();
            for (int side = 1; side < sides; side++, test += 2) {
                contrasts.add(new Contrast(
                        names.get(side).name(),
                        totals.rates.get(side),
                        effect(found.get(test), found.get(test + 1)),
                        Math.min(tests.get(test).value(), tests.get(test + 1).value()),
                        difference(totals.rates, deflated.get(issue), side)));
            }
            String id = IssueIds.of(totals.compared.key(), ids::contains);
            ids.add(id);
            entries.add(
                    new Entry(id, totals.compared.title(), totals.compared.tests(), totals.rates.get(0), contrasts));
        }
        entries.sort(CLEAREST_FIRST);
        return new Comparison(counting, confidence, names, shared, entries);
    }

    private Totals totals(ComparedSymptom compared) {
        List<Rate> rates = new ArrayList<>();
        Dispersion dispersion = Dispersion.UNKNOWN;
        Dispersion ofHalves = Dispersion.UNKNOWN;
        for (int side = 0; side < sides; side++) {
            List<Rate> series = compared.series().apply(side);
            rates.add(Rate.sum(series));
            dispersion = dispersion.plus(Dispersion.of(series, counting));
            ofHalves = ofHalves.plus(Dispersion.ofHalves(series, counting));
        }
        // A break that sets in halfway through one branch looks like a burst, and is just what is sought.
        boolean onBothSides = rates.get(0).count() >= Dispersion.FEWEST_OCCURRENCES
                && rates.stream().skip(1).anyMatch(rate -> rate.count() >= Dispersion.FEWEST_OCCURRENCES);
        return onBothSides || counting == Counting.EVENTS
                ? new Totals(compared, rates, dispersion, ofHalves)
                : new Totals(compared, rates, Dispersion.UNKNOWN, Dispersion.UNKNOWN);
    }

    /** One issue says too little of its own bursts, so all that fail on both sides are heard. */
    private double sharedDispersion(List<Totals> all) {
        List<Dispersion> known = all.stream()
                .map(Totals::dispersion)
                .filter(dispersion -> dispersion.degreesOfFreedom() > 0)
                .toList();
        Dispersion sum = known.stream().reduce(Dispersion.UNKNOWN, Dispersion::plus);
        if (counting == Counting.EVENTS || known.size() < FEWEST_WITNESSES || !sum.isBeyondChance()) {
            return 1;
        }
        Dispersion ofHalves = all.stream().map(Totals::ofHalves).reduce(Dispersion.UNKNOWN, Dispersion::plus);
        return 1 + LONG_TAILS * (Math.max(sum.factor(), ofHalves.factor()) - 1);
    }

    /** Crashes are always judged by their own variation, which grows with their number and so differs widely. */
    private List<Rate> deflate(Totals totals, double shared) {
        double own = counting == Counting.EVENTS ? totals.dispersion.cautiousFactor() : totals.dispersion.factor();
        double factor = counting == Counting.EVENTS || shared > 1 ? Math.max(shared, own) : 1;
        return totals.rates.stream().map(rate -> counting.deflate(rate, factor)).toList();
    }

    private static Effect effect(boolean rose, boolean dropped) {
        if (rose) {
            return Effect.CAUSED;
        }
        return dropped ? Effect.CURED : Effect.UNDECIDED;
    }

    /** The value is that of the rates as seen, and the width that of the independent observations they are worth. */
    private Optional<Estimate> difference(List<Rate> seen, List<Rate> worth, int side) {
        if (worth.get(0).exposure() == 0 || worth.get(side).exposure() == 0) {
            return Optional.empty();
        }
        Estimate wide = counting.difference(worth.get(side), worth.get(0), confidence);
        double value = seen.get(side).value() - seen.get(0).value();
        return Optional.of(new Estimate(value, Math.min(value, wide.low()), Math.max(value, wide.high())));
    }
}
