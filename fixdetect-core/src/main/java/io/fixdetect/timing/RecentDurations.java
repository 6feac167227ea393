package io.fixdetect.timing;

import io.fixdetect.model.Seconds;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The latest durations of one test in one variant, with the number of each one's build. */
final class RecentDurations {
    private final int capacity;
    private float[] seconds = new float[4];
    private int[] builds = new int[4];
    private int added;

    RecentDurations(int capacity) {
        this.capacity = capacity;
    }

    /** Of two shards that ran the test in one build, the first counts. */
    void add(int build, Duration duration) {
        if (added > 0 && build(size() - 1) == build) {
            return;
        }
        if (added == seconds.length && added < capacity) {
            seconds = Arrays.copyOf(seconds, Math.min(capacity, 2 * added));
            builds = Arrays.copyOf(builds, seconds.length);
        }
        seconds[added % capacity] = (float) Seconds.of(duration);
        builds[added++ % capacity] = build;
    }

    /** Oldest first. */
    double[] seconds() {
        return IntStream.range(0, size()).mapToDouble(i -> seconds[slot(i)]).toArray();
    }

    int build(int index) {
        return builds[slot(index)];
    }

    private int size() {
        return Math.min(added, capacity);
    }

    private int slot(int index) {
        return (added - size() + index) % capacity;
    }
}
