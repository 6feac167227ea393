package io.fixdetect.changepoint.fix;

/**
 * Where a change happened, as indexes of runs. Each index names a run that may have been the first after the change.
 *
 * @param first the start of the credible interval
 * @param last its end, included
 */
public record Location(int first, int likeliest, int last) {
    /** The shortest interval around the heaviest of the weights that holds the given share of their sum. */
    public static Location of(double[] weights, int length, double share) {
        int heaviest = 0;
        double[] before = new double[length + 1];
        for (int i = 0; i < length; i++) {
            before[i + 1] = before[i] + weights[i];
            heaviest = weights[i] > weights[heaviest] ? i : heaviest;
        }
        double wanted = share * before[length];
        Location best = new Location(0, heaviest, length - 1);
        int last = heaviest;
        for (int first = 0; first <= heaviest; first++) {
            while (last < length && before[last + 1] - before[first] < wanted) {
                last++;
            }
            if (last < length && last - first < best.last - best.first) {
                best = new Location(first, heaviest, last);
            }
        }
        return best;
    }

    public Location plus(int offset) {
        return new Location(first + offset, likeliest + offset, last + offset);
    }
}
