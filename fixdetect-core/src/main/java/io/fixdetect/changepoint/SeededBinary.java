package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Seeded binary segmentation (Kovács, Bühlmann, Li and Munk, 2023). Plain binary segmentation misses a short excursion,
 * since no single cut of the whole explains it. So cuts are tried in overlapping intervals of every scale, narrowest first,
 * passing over those that already hold a change. A narrow interval places a change poorly, so each is then placed again
 * between its neighbours, and dropped if it does not pay there.
 */
final class SeededBinary implements CutSearch {
    /** Finds one cut, as {@link Splits#best} does. */
    @FunctionalInterface
    interface Splitter {
        int best(SegmentCosts costs, int start, int end, double penalty, int minSize);
    }

    /** Every sweep lowers the objective, and the first few do nearly all of that. */
    private static final int MOST_SWEEPS = 8;

    private final Splitter splitter;

    SeededBinary(Splitter splitter) {
        this.splitter = splitter;
    }

    @Override
    public int[] search(SegmentCosts costs, int length, double penalty, int minSize) {
        BitSet cuts = new BitSet(length + 1);
        cuts.set(length);
        for (long width = 2L * Math.max(2, minSize); width < 2L * length; width *= 2) {
            int next = 0;
            for (long from = 0; from == 0 || from + width / 2 < length; from += width / 2) {
                int end = (int) Math.min(length, from + width);
                int start = (int) Math.max(0, end - width);
                next = next > start && from + width <= length ? next : cuts.nextSetBit(start + 1);
                int cut = next < end ? Splits.NONE : splitter.best(costs, start, end, penalty, minSize);
                if (cut != Splits.NONE) {
                    cuts.set(cut);
                    next = cut;
                }
            }
        }
        boolean changed = true;
        for (int sweep = 0; changed && sweep < MOST_SWEEPS; sweep++) {
            changed = splitAgain(cuts, costs, length, penalty, minSize);
            changed |= placeAgain(cuts, costs, length, penalty, minSize);
            changed |= joinPairs(cuts, costs, length, penalty, minSize);
        }
        int[] ends = cuts.stream().toArray();
        double total = IntStream.range(0, ends.length)
                .mapToDouble(i -> i == 0 ? costs.of(0, ends[0]) : penalty + costs.of(ends[i - 1], ends[i]))
                .sum();
        // Cuts can each pay beside the others, and yet not all together.
        return total < costs.of(0, length) ? Arrays.copyOf(ends, ends.length - 1) : new int[0];
    }

    private boolean splitAgain(BitSet cuts, SegmentCosts costs, int length, double penalty, int minSize) {
        boolean changed = false;
        int start = 0;
        while (start < length) {
            int end = cuts.nextSetBit(start + 1);
            int cut = splitter.best(costs, start, end, penalty, minSize);
            if (cut != Splits.NONE) {
                cuts.set(cut);
                changed = true;
            }
            start = end;
        }
        return changed;
    }

    /** Two cuts on either side of one change keep each other from moving onto it. */
    private static boolean joinPairs(BitSet cuts, SegmentCosts costs, int length, double penalty, int minSize) {
        boolean changed = false;
        int start = 0;
        for (int first = cuts.nextSetBit(1); first < length; first = cuts.nextSetBit(start + 1)) {
            int second = cuts.nextSetBit(first + 1);
            int next = first;
            if (second < length && second - first < 2 * minSize) {
                int end = cuts.nextSetBit(second + 1);
                double least = costs.of(start, first) + costs.of(first, second) + costs.of(second, end) + penalty;
                for (int cut = first + 1; cut < second; cut++) {
                    double total = costs.of(start, cut) + costs.of(cut, end);
                    if (total < least) {
                        least = total;
                        next = cut;
                    }
                }
            }
            if (next != first) {
                cuts.clear(first, second + 1);
                cuts.set(next);
                changed = true;
            }
            start = next;
        }
        return changed;
    }

    private boolean placeAgain(BitSet cuts, SegmentCosts costs, int length, double penalty, int minSize) {
        boolean changed = false;
        int start = 0;
        int cut = cuts.nextSetBit(1);
        while (cut < length) {
            int end = cuts.nextSetBit(cut + 1);
            int better = splitter.best(costs, start, end, penalty, minSize);
            changed |= better != cut;
            cuts.clear(cut);
            if (better != Splits.NONE) {
                cuts.set(better);
                start = better;
            }
            cut = end;
        }
        return changed;
    }
}
