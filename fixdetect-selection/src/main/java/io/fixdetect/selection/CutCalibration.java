package io.fixdetect.selection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Tries a grid of caps and thresholds on builds that the trees have not seen, and finds the cheapest that will do. */
final class CutCalibration {
    private static final int CAPS = 20;

    /** Falling by a quarter each, from above any risk per second to below any, and then none at all. */
    private static final double[] THRESHOLDS = DoubleStream.concat(
                    DoubleStream.iterate(1e4, each -> each > 1e-8, each -> 0.75 * each), DoubleStream.of(0))
            .toArray();

    /** A cut with what it achieved. */
    record ScoredCut(Cut cut, Score score) {}

    private final Plan plan;
    private final ScoreTotals[][] boards = new ScoreTotals[CAPS][THRESHOLDS.length];

    CutCalibration(Plan plan) {
        this.plan = plan;
        for (ScoreTotals[] ofCap : boards) {
            Arrays.setAll(ofCap, unused -> new ScoreTotals());
        }
    }

    private Cut cut(int cap, double threshold) {
        return new Cut(plan.goal().cost(), plan.goal().budget().orElse(1) * ((cap + 1.0) / CAPS), threshold);
    }

    void add(CandidateTests candidateTests, Ranking ranking) {
        for (int cap = plan.goal().hasTarget() ? 0 : CAPS - 1; cap < CAPS; cap++) {
            // A threshold only shortens this list, so one walk along it serves them all.
            List<Integer> rows = ranking.select(cut(cap, 0));
            CostAndFailures selected = CostAndFailures.NONE;
            int next = 0;
            for (int threshold = 0; threshold < THRESHOLDS.length; threshold++) {
                while (next < rows.size()
                        && (candidateTests.standing(rows.get(next)).alwaysRuns()
                                || ranking.worth(rows.get(next)) >= THRESHOLDS[threshold])) {
                    selected = selected.plus(candidateTests.amounts(rows.get(next++)));
                }
                boards[cap][threshold].add(ranking.whole(), selected);
            }
        }
    }

    /** The whole budget, and no threshold. */
    ScoredCut widest() {
        return tried(CAPS - 1, THRESHOLDS.length - 1);
    }

    /** Of equally cheap ones, the widest. */
    Optional<ScoredCut> cheapestOnTarget() {
        List<ScoredCut> all = new ArrayList<>();
        for (int cap = CAPS - 1; cap >= 0; cap--) {
            for (int threshold = THRESHOLDS.length - 1; threshold >= 0; threshold--) {
                all.add(tried(cap, threshold));
            }
        }
        all.sort(Comparator.comparingDouble(each -> each.score.spent(plan.goal().cost())));
        return all.stream()
                .filter(each -> plan.goal().isMetBy(plan.aimedAt(each.score)))
                .findFirst();
    }

    private ScoredCut tried(int cap, int threshold) {
        return new ScoredCut(cut(cap, THRESHOLDS[threshold]), boards[cap][threshold].score());
    }
}
