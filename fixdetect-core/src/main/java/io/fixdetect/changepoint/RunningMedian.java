package io.fixdetect.changepoint;

/** The median of the values added so far, from a heap of the lower half and one of the upper. */
final class RunningMedian {
    /** Holds its values negated, so that both heaps have their least on top. */
    private final Heap lower;

    private final Heap upper;

    RunningMedian(int capacity) {
        lower = new Heap(capacity / 2 + 1);
        upper = new Heap(capacity / 2 + 1);
    }

    void clear() {
        lower.size = 0;
        upper.size = 0;
    }

    /** Returns the new median. */
    double add(double value) {
        if (lower.size == upper.size) {
            lower.push(-upper.exchange(value));
            return -lower.values[0];
        }
        upper.push(-lower.exchange(-value));
        return (upper.values[0] - lower.values[0]) / 2;
    }

    private static final class Heap {
        final double[] values;
        int size;

        Heap(int capacity) {
            values = new double[capacity];
        }

        void push(double value) {
            int at = size++;
            for (; at > 0 && values[(at - 1) / 2] > value; at = (at - 1) / 2) {
                values[at] = values[(at - 1) / 2];
            }
            values[at] = value;
        }

        /** Puts the value in and takes the least out. */
        double exchange(double value) {
            if (size == 0 || value <= values[0]) {
                return value;
            }
            double least = values[0];
            int at = 0;
            for (int child = 1; child < size; child = 2 * at + 1) {
                child += child + 1 < size && values[child + 1] < values[child] ? 1 : 0;
                if (values[child] >= value) {
                    break;
                }
                values[at] = values[child];
                at = child;
            }
            values[at] = value;
            return least;
        }
    }
}
