package io.fixdetect.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.roaringbitmap.RoaringBitmap;

/**
 * Finds the numbers that are filed under a key. It keeps only a digest of each key, and keys share rows, since a storm
 * files hundreds of thousands at once.
 */
public final class StateIndex {

    private static final int BUCKETS = 4096;

    /** Pairs of a key's digest and a number. */
    private record Bucket(List<long[]> entries) {}

    private final StateTable<Bucket> buckets;

    public StateIndex(JobState state, String name) {
        buckets = state.table(name, Bucket.class);
    }

    public RoaringBitmap get(String key) {
        long digest = digestOf(key);
        RoaringBitmap numbers = new RoaringBitmap();
        entriesNear(digest).stream().filter(entry -> entry[0] == digest).forEach(entry -> numbers.add((int) entry[1]));
        return numbers;
    }

    /** A number that is added twice must be removed twice. */
    public void add(String key, int number) {
        long digest = digestOf(key);
        buckets.get(bucketOf(digest), () -> new Bucket(new ArrayList<>()))
                .entries
                .add(new long[] {digest, number});
    }

    public void remove(String key, int number) {
        long[] wanted = {digestOf(key), number};
        for (Iterator<long[]> entries = entriesNear(wanted[0]).iterator(); entries.hasNext(); ) {
            if (Arrays.equals(entries.next(), wanted)) {
                entries.remove();
                return;
            }
        }
    }

    private List<long[]> entriesNear(long digest) {
        return buckets.find(bucketOf(digest)).map(Bucket::entries).orElse(List.of());
    }

    private static int bucketOf(long digest) {
        return Math.floorMod(Long.hashCode(digest), BUCKETS);
    }

    /** Two keys with the same 60 bits of a hash are too unlikely to guard against. */
    private static long digestOf(String key) {
        return UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).getMostSignificantBits();
    }
}
