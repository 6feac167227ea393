package io.fixdetect.history;

import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** Numbers tests from 0, in the order in which they were first seen, so that sets of them can be bitmaps. */
public final class TestCatalog {
    private final List<TestId> tests = new ArrayList<>();
    private final Map<TestId, Integer> numbers = new HashMap<>();

    /** The later numbers of tests that a store has under several. */
    private final RoaringBitmap duplicates = new RoaringBitmap();

    /** Built on demand, and up to {@link #indexed}: most histories never ask for a class. */
    private final NavigableMap<String, RoaringBitmap> classes = new TreeMap<>();

    private final Map<Integer, RoaringBitmap> witnesses = new HashMap<>();
    private int indexed;

    /** The test's number, which it is given now if it has none. */
    public int number(TestId test) {
        Integer known = numbers.get(test);
        return known != null ? known : append(test);
    }

    /** Gives out the next number. Names that differed only in what is masked today have left a test with several. */
    public int append(TestId test) {
        int number = tests.size();
        tests.add(test);
        if (numbers.putIfAbsent(test, number) != null) {
            duplicates.add(number);
        }
        return number;
    }

    /** A stored set, with each test under its first number. */
    public RoaringBitmap withFirstNumbers(RoaringBitmap stored) {
        if (!RoaringBitmap.intersects(stored, duplicates)) {
            return stored;
        }
        RoaringBitmap first = RoaringBitmap.andNot(stored, duplicates);
        for (int duplicate : RoaringBitmap.and(stored, duplicates)) {
            first.add(find(test(duplicate)));
        }
        return first;
    }

    /** The test's number, or -1. */
    public int find(TestId test) {
        return numbers.getOrDefault(test, -1);
    }

    public TestId test(int number) {
        return tests.get(number);
    }

    public int size() {
        return tests.size();
    }

    /** The tests whose passing shows that the given one passed: itself or, for a set-up, any that it guards. */
    public RoaringBitmap witnesses(int number) {
        TestId test = tests.get(number);
        if (!test.isWholeClass()) {
            return RoaringBitmap.bitmapOf(find(test));
        }
        index();
        return witnesses.computeIfAbsent(number, unused -> {
            RoaringBitmap guarded = RoaringBitmap.bitmapOf(find(test));
            for (int other : inAndBelow(test.className())) {
                if (test.guards(tests.get(other))) {
                    guarded.add(other);
                }
            }
            return guarded;
        });
    }

    /** The tests of a class, and at least those of the classes within it. */
    RoaringBitmap inAndBelow(String className) {
        index();
        // A slash is the first character after the dollar and the dot.
        return RoaringBitmap.or(
                classes.subMap(className, className + '/').values().iterator());
    }

    private void index() {
        if (indexed < tests.size()) {
            witnesses.clear();
        }
        for (; indexed < tests.size(); indexed++) {
            classes.computeIfAbsent(tests.get(indexed).className(), name -> new RoaringBitmap())
                    .add(indexed);
        }
    }

    /** Whether a set holds the test or one of its {@link #witnesses}. */
    boolean covers(RoaringBitmap set, int number) {
        return set.contains(number)
                || (tests.get(number).isWholeClass() && RoaringBitmap.intersects(set, witnesses(number)));
    }
}
