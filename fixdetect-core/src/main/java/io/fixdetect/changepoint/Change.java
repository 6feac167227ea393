package io.fixdetect.changepoint;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A change point.
 *
 * @param index of the first value of the new segment
 * @param before the fit of the old segment, carried on to this index
 * @param after the fit of the new one here
 * @param range where it lies at about 95%, if the method can say
 * @param pValue how often chance alone gives as strong a change, if the method tests that
 */
public record Change(int index, double before, double after, Optional<Range> range, OptionalDouble pValue) {
    /** Of the level. It is {@code NONE} where only the spread or slope has changed. */
    public enum Direction {
        UP,
        DOWN,
        NONE;

        public static Direction of(double size) {
            if (size == 0) {
                return NONE;
            }
            return size > 0 ? UP : DOWN;
        }
    }

    /** Both ends are included. */
    public record Range(int first, int last) {}

    /** With neither a range nor a p-value. */
    public static Change between(Segment old, Segment next) {
        int index = next.start();
        return new Change(index, old.at(index), next.at(index), Optional.empty(), OptionalDouble.empty());
    }

    public Change withRange(Range newRange) {
        return new Change(index, before, after, Optional.of(newRange), pValue);
    }

    public Change withPValue(double newPValue) {
        return new Change(index, before, after, range, OptionalDouble.of(newPValue));
    }

    /** Negative for a drop. */
    public double size() {
        return after - before;
    }

    public Direction direction() {
        return Direction.of(size());
    }
}
