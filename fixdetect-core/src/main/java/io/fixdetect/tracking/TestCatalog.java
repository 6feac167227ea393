package io.fixdetect.tracking;

import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/** Numbers tests from 0, so that sets of them can be bitmaps. No conclusion depends on which number a test has. */
public final class TestCatalog {
    private final List<TestId> tests = new ArrayList<>();
    private final Map<TestId, Integer> numbers = new HashMap<>();

    /** Built on demand, and up to {@link #indexed}: most histories never ask for a class. */
    private final Map<String, RoaringBitmap> classes = new HashMap<>();

    private int indexed;

    /** The test's number, which it is given now if it has none. */
    public int number(TestId test) {
        Integer known = numbers.get(test);
        if (known != null) {
            return known;
        }
        numbers.put(test, tests.size());
        tests.add(test);
        return tests.size() - 1;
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

    /** The tests whose passing shows that the given one passed: itself or, for a class's fixture, any of the class. */
    public RoaringBitmap witnesses(int number) {
        TestId test = tests.get(number);
        if (!test.isWholeClass()) {
            return RoaringBitmap.bitmapOf(number);
        }
        for (; indexed < tests.size(); indexed++) {
            classes.computeIfAbsent(tests.get(indexed).className(), name -> new RoaringBitmap())
                    .add(indexed);
        }
        return classes.getOrDefault(test.className(), RoaringBitmap.bitmapOf(number));
    }

    /** Whether a set holds the test or one of its {@link #witnesses}. */
    boolean covers(RoaringBitmap set, int number) {
        return set.contains(number)
                || (tests.get(number).isWholeClass() && RoaringBitmap.intersects(set, witnesses(number)));
    }
}
