package io.fixdetect.causal;

import io.fixdetect.model.Tally;

/**
 * Runs with and without a possible cause, by outcome. The cause may be a patch that the code holds, or a method that
 * the run executes. Counts may be fractions.
 */
public record Contingency(double failedWith, double passedWith, double failedWithout, double passedWithout) {
    public Contingency {
        if (!(Math.min(Math.min(failedWith, passedWith), Math.min(failedWithout, passedWithout)) >= 0)
                || Double.isInfinite(failedWith + passedWith + failedWithout + passedWithout)) {
            throw new IllegalArgumentException("counts must be finite and not negative: " + failedWith + ", "
                    + passedWith + ", " + failedWithout + ", " + passedWithout);
        }
    }

    public static Contingency of(Tally with, Tally without) {
        return new Contingency(
                with.failed(), with.runs() - with.failed(), without.failed(), without.runs() - without.failed());
    }

    public double with() {
        return failedWith + passedWith;
    }

    public double without() {
        return failedWithout + passedWithout;
    }

    public double failed() {
        return failedWith + failedWithout;
    }

    public double passed() {
        return passedWith + passedWithout;
    }

    public double total() {
        return with() + without();
    }

    /** The failure rate of all runs; 0 if there are none. */
    public double rate() {
        return share(failed(), total());
    }

    /** A side without runs gets the rate of the other, so that it shows no effect. */
    public double rateWith() {
        return with() == 0 ? rate() : failedWith / with();
    }

    /** As {@link #rateWith()}. */
    public double rateWithout() {
        return without() == 0 ? rate() : failedWithout / without();
    }

    /**
     * Adds one failure and one pass, shared between the sides by their size, so that ratios stay finite. Halves in all
     * four cells would make the smaller side look worse where neither has failed.
     */
    Contingency smoothed() {
        double own = total() == 0 ? 0.5 : with() / total();
        return new Contingency(failedWith + own, passedWith + own, failedWithout + 1 - own, passedWithout + 1 - own);
    }

    /** The same numbers of runs, failing at other rates. */
    Contingency atRates(double rateWith, double rateWithout) {
        return new Contingency(
                with() * rateWith, with() * (1 - rateWith), without() * rateWithout, without() * (1 - rateWithout));
    }

    /** A part of nothing is nothing. */
    static double share(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
