package io.fixdetect.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.UUID;
import org.roaringbitmap.RoaringBitmap;

/**
 * Finds the numbers that are filed under a key. It keeps only a digest of each key, and keys share rows, since a storm
 * files hundreds of thousands at once.
 */
public final class StateIndex {

    private static final int BUCKETS = 4096;

    private static final class Bucket {
        /** A key's digest, its number, the next digest, and so on. One key may have all issues of a storm. */
        private long[] entries = new long[0];

        private int used;
    }

    private final StateTable<Bucket> buckets;

    public StateIndex(JobState state, String name) {
        buckets = state.table(name, Bucket.class);
    }

    public RoaringBitmap get(String key) {
        long digest = digestOf(key);
        Bucket bucket = bucketNear(digest);
        RoaringBitmap numbers = new RoaringBitmap();
        for (int i = 0; i < bucket.used; i += 2) {
            if (bucket.entries[i] == digest) {
                numbers.add((int) bucket.entries[i + 1]);
            }
        }
        return numbers;
    }

    /** A number that is added twice must be removed twice. */
    public void add(String key, int number) {
        long digest = digestOf(key);
        Bucket bucket = buckets.get(bucketOf(digest), Bucket::new);
        if (bucket.used + 2 > bucket.entries.length) {
            bucket.entries = Arrays.copyOf(bucket.entries, bucket.used + bucket.used / 8 + 2);
        }
        bucket.entries[bucket.used++] = digest;
        bucket.entries[bucket.used++] = number;
    }

    public void remove(String key, int number) {
        long digest = digestOf(key);
        Bucket bucket = bucketNear(digest);
        for (int i = 0; i < bucket.used; i += 2) {
            if (bucket.entries[i] == digest && bucket.entries[i + 1] == number) {
                bucket.used -= 2;
                System.arraycopy(bucket.entries, i + 2, bucket.entries, i, bucket.used - i);
                Arrays.fill(bucket.entries, bucket.used, bucket.used + 2, 0);
                return;
            }
        }
    }

    private Bucket bucketNear(long digest) {
        return buckets.find(bucketOf(digest)).orElseGet(Bucket::new);
    }

    private static int bucketOf(long digest) {
        return Math.floorMod(Long.hashCode(digest), BUCKETS);
    }

    /** Two keys with the same 60 bits of a hash are too unlikely to guard against. */
    private static long digestOf(String key) {
        return UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).getMostSignificantBits();
    }
}
