package io.fixdetect.history;

import static java.util.Objects.requireNonNull;

import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Numbers tests from 0, in the order in which they were first seen, so that sets of them can be bitmaps. Of the saved
 * tests it loads only those that are asked for, so a shard does not pay for the whole suite.
 */
public final class TestCatalog {

    /** The tests that have their numbers already. Each method hands over those that it finds, with their numbers. */
    public interface Saved {
        int size();

        void named(List<TestId> tests, ObjIntConsumer<TestId> found);

        /** Also some that are numbered close to it. */
        void numbered(int number, ObjIntConsumer<TestId> found);

        /** Those whose ids sort from the one text up to the other. */
        void between(String from, String to, ObjIntConsumer<TestId> found);
    }

    private final @Nullable Saved saved;
    private final int savedSize;
    private final List<@Nullable TestId> tests = new ArrayList<>();

    /** A test that is known not to be saved has -1. */
    private final Map<TestId, Integer> numbers = new HashMap<>();

    /** Built on demand: most histories never ask for a class. */
    private final NavigableMap<String, RoaringBitmap> classes = new TreeMap<>();

    private final RoaringBitmap notInClasses = new RoaringBitmap();
    private final Set<String> loadedClasses = new HashSet<>();
    private final Map<Integer, RoaringBitmap> witnesses = new HashMap<>();

    public TestCatalog() {
        saved = null;
        savedSize = 0;
    }

    public TestCatalog(Saved saved) {
        this.saved = saved;
        savedSize = saved.size();
        tests.addAll(Collections.nCopies(savedSize, null));
    }

    /** Looks many tests up at once, which is faster than one by one. */
    public void load(Stream<TestId> wanted) {
        if (saved != null && savedSize > 0) {
            saved.named(
                    wanted.filter(test -> numbers.putIfAbsent(test, -1) == null).toList(), this::put);
        }
    }

    private void put(TestId test, int number) {
        if (tests.get(number) == null) {
            tests.set(number, test);
            numbers.put(test, number);
            notInClasses.add(number);
        }
    }

    /** The test's number, which it is given now if it has none. */
    public int number(TestId test) {
        int known = find(test);
        if (known >= 0) {
            return known;
        }
        tests.add(null);
        put(test, tests.size() - 1);
        witnesses.clear();
        return tests.size() - 1;
    }

    /** The test's number, or -1. */
    public int find(TestId test) {
        if (savedSize > 0 && !numbers.containsKey(test)) {
            load(Stream.of(test));
        }
        return numbers.getOrDefault(test, -1);
    }

    public TestId test(int number) {
        if (tests.get(number) == null) {
            requireNonNull(saved).numbered(number, this::put);
        }
        return requireNonNull(tests.get(number));
    }

    public int size() {
        return tests.size();
    }

    /** The tests whose passing shows that the given one passed: itself or, for a set-up, any that it guards. */
    public RoaringBitmap witnesses(int number) {
        TestId test = test(number);
        if (!test.isWholeClass()) {
            return RoaringBitmap.bitmapOf(number);
        }
        return witnesses.computeIfAbsent(number, unused -> {
            RoaringBitmap guarded = RoaringBitmap.bitmapOf(number);
            inAndBelow(test.className()).stream()
                    .filter(other -> test.guards(test(other)))
                    .forEach(guarded::add);
            return guarded;
        });
    }

    /** The tests of a class, and at least those of the classes within it. */
    RoaringBitmap inAndBelow(String className) {
        // A slash is the first character after the hash, the dollar and the dot.
        String end = className + '/';
        if (saved != null && loadedClasses.add(className)) {
            saved.between(className, end, this::put);
        }
        notInClasses.forEach(
                (int number) -> classes.computeIfAbsent(test(number).className(), name -> new RoaringBitmap())
                        .add(number));
        notInClasses.clear();
        return RoaringBitmap.or(classes.subMap(className, end).values().iterator());
    }

    /** Whether a set holds the test or one of its {@link #witnesses}. */
    boolean covers(RoaringBitmap set, int number) {
        return set.contains(number)
                || (test(number).isWholeClass() && RoaringBitmap.intersects(set, witnesses(number)));
    }
}
