package io.fixdetect.changepoint;

/**
 * A stretch of a series without a change.
 *
 * @param end the index after its last value
 * @param level its mean, rate or median, as the method has it; with a slope, that is the value in its middle
 * @param slope by how much it rises with each value; 0 unless the method fits trends
 * @param spread the root mean square of the values' distances from this fit
 */
public record Segment(int start, int end, double level, double slope, double spread) {
    public int length() {
        return end - start;
    }

    /** The fitted value. */
    public double at(int index) {
        return level + slope * (index - (start + end - 1.0) / 2);
    }
}
