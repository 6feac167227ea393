package io.fixdetect.state;

import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** Finds the numbers that are filed under a key. Keys share rows, since a row for each would be slow to write. */
public final class StateIndex {

    private static final int BUCKETS = 4096;

    private record Bucket(TreeMap<String, RoaringBitmap> numbers) {}

    private final StateTable<Bucket> buckets;

    public StateIndex(JobState state, String name) {
        buckets = state.table(name, Bucket.class);
    }

    /** The result must not be changed. */
    public RoaringBitmap get(String key) {
        return buckets.find(bucketOf(key))
                .map(bucket -> bucket.numbers.get(key))
                .orElseGet(RoaringBitmap::new);
    }

    public void add(String key, int number) {
        buckets.get(bucketOf(key), () -> new Bucket(new TreeMap<>()))
                .numbers
                .computeIfAbsent(key, unused -> new RoaringBitmap())
                .add(number);
    }

    public void remove(String key, int number) {
        RoaringBitmap numbers = get(key);
        if (numbers.checkedRemove(number) && numbers.isEmpty()) {
            buckets.find(bucketOf(key)).orElseThrow().numbers.remove(key);
        }
    }

    private static int bucketOf(String key) {
        return Math.floorMod(key.hashCode(), BUCKETS);
    }
}
