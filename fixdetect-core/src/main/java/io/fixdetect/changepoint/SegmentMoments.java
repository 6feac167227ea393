package io.fixdetect.changepoint;

/** The sum and the squared error of any segment, in constant time and whatever its distance from zero. */
final class SegmentMoments {
    /** Below this share of the sum of squares, the squared error has lost half of its digits. */
    private static final double CANCELLED = 1e-8;

    private final double origin;
    private final PrefixSums sums;
    private final PrefixSums squares;

    SegmentMoments(double[] values) {
        origin = originOf(values);
        sums = new PrefixSums(values.length);
        squares = new PrefixSums(values.length);
        for (double value : values) {
            double moved = value - origin;
            sums.add(moved, 0);
            squares.add(moved * moved, PrefixSums.errorOfProduct(moved, moved));
        }
    }

    /** A value near the others. One alone could be a spike. */
    static double originOf(double[] values) {
        return Quantiles.median(
                new double[] {values[values.length / 4], values[values.length / 2], values[values.length - 1]});
    }

    /** What is taken from every value before it is summed. */
    double origin() {
        return origin;
    }

    double sum(int start, int end) {
        return sums.of(start, end);
    }

    double squaredError(int start, int end) {
        double sum = sums.of(start, end);
        double square = squares.of(start, end);
        double error = square - sum * sum / (end - start);
        return error >= CANCELLED * square ? error : preciseError(start, end, sum, square);
    }

    private double preciseError(int start, int end, double sum, double square) {
        double length = end - start;
        double ofSquares = PrefixSums.errorOfProduct(length, square) + length * squares.remainder(start, end);
        double ofSum = PrefixSums.errorOfProduct(sum, sum) + 2 * sum * sums.remainder(start, end);
        return Math.max(0, ((length * square - sum * sum) + (ofSquares - ofSum)) / length);
    }
}
