package io.fixdetect.causal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Decides many tests at once, so that the chance of even one false finding stays within the error allowed, however the
 * tests depend on each other.
 *
 * <p>This is Holm's step-down method (1979) with Tarone's refinement for counts (1990). A failure that was seen twice
 * cannot become a finding whichever way it fell, so it need not raise the bar for the others. Most issues are like that.
 */
public final class ManyTests {
    private ManyTests() {}

    /** The indexes of the tests whose hypothesis of no effect is rejected. */
    public static BitSet findings(List<Counting.PValue> tests, double confidence) {
        BitSet found = new BitSet();
        for (int before = -1; found.cardinality() > before; ) {
            before = found.cardinality();
            double bar = bar(tests, found, 1 - confidence);
            for (int i = 0; i < tests.size(); i++) {
                found.set(i, found.get(i) || tests.get(i).value() <= bar);
            }
        }
        return found;
    }

    /** The error, shared among the fewest tests such that no more than those could reach their share. */
    private static double bar(List<Counting.PValue> tests, BitSet found, double error) {
        double[] least = new double[tests.size()];
        Arrays.setAll(least, i -> found.get(i) ? 1 : tests.get(i).least());
        Arrays.sort(least);
        int shares = 1;
        while (shares < least.length && least[shares] <= error / shares) {
            shares++;
        }
        return error / shares;
    }
}
