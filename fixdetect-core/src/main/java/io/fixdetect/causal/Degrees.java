package io.fixdetect.causal;

import io.fixdetect.model.Estimate;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.ArrayList;
import java.util.List;

/**
 * An issue's error-causing degree over time. Its runs are cut into periods of equal length, and each period is measured
 * against as many runs of code without its cause, in which the issue does not occur.
 */
public record Degrees(List<Period> periods) {
    private static final int USUAL_PERIODS = 30;
    private static final int FEWEST_RUNS = 5;

    /**
     * One point of the series.
     *
     * @param from the index of its first build in the timeline
     * @param to the index after its last
     */
    public record Period(int from, int to, Tally runs, Estimate degree) {}

    public Degrees {
        periods = List.copyOf(periods);
    }

    /** With periods that suit a chart. */
    public static Degrees of(Timeline timeline, Measure measure, double confidence) {
        int runs = timeline.between(0, timeline.builds().size()).runs();
        return of(timeline, measure, confidence, Math.max(FEWEST_RUNS, (runs + USUAL_PERIODS - 1) / USUAL_PERIODS));
    }

    /** The last period may be shorter. */
    public static Degrees of(Timeline timeline, Measure measure, double confidence, int runsPerPeriod) {
        if (runsPerPeriod < 1) {
            throw new IllegalArgumentException("a period needs at least one run: " + runsPerPeriod);
        }
        ScoreRegion region = ScoreRegion.at(confidence);
        List<Period> periods = new ArrayList<>();
        int from = timeline.start();
        int runs = 0;
        for (int to = from + 1; to <= timeline.builds().size(); to++) {
            runs += timeline.exposed(to - 1) ? 1 : 0;
            if (runs == runsPerPeriod || (runs > 0 && to == timeline.builds().size())) {
                Tally tally = timeline.between(from, to);
                periods.add(new Period(
                        from, to, tally, region.estimate(measure, Contingency.of(tally, new Tally(0, runs)))));
                from = to;
                runs = 0;
            }
        }
        return new Degrees(periods);
    }

    /** The degrees alone, as change-point methods take them. */
    public double[] values() {
        return periods.stream().mapToDouble(period -> period.degree().value()).toArray();
    }
}
