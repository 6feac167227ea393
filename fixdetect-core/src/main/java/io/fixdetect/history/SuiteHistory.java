package io.fixdetect.history;

import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/** What the main branch remembers of all of its tests, failing or not. */
public final class SuiteHistory {
    /** In a smaller suite, one bug can well fail every test. */
    private static final int SIZEABLE = 20;

    private static final double NEARLY_ALL = 0.8;

    /** The share of the suite that must have passed last time for its failing to be sudden. */
    private static final double SUDDEN = 0.5;

    /** How a test ran before it first showed an issue: its passes in a row, and the build of the first of them. */
    public record Lead(int passes, int since) {
        /** The build of a pass, counted back from -1. Only their number is kept, so they are spread evenly. */
        public int buildOf(int run, int firstFailure) {
            return firstFailure + (int) Math.floorDiv((long) run * (firstFailure - since), passes);
        }
    }

    private final TestCatalog catalog;
    private final Map<String, RoaringBitmap> passedLastTime = new TreeMap<>();
    private int[] passesInARow = new int[0];
    private int[] passingSince = new int[0];

    public SuiteHistory(TestCatalog catalog) {
        this.catalog = catalog;
    }

    public boolean isOutage(ShardResults part) {
        Results results = part.results();
        if (results.ran() < SIZEABLE || part.troubled().size() < NEARLY_ALL * results.ran()) {
            return false;
        }
        RoaringBitmap healthy = passedLastTime.getOrDefault(part.variant(), new RoaringBitmap());
        long sudden = part.troubled().stream()
                .filter(run -> catalog.covers(healthy, catalog.number(run.test())))
                .count();
        return sudden >= SUDDEN * results.ran();
    }

    Lead leadOf(int test) {
        return test < passesInARow.length ? new Lead(passesInARow[test], passingSince[test]) : new Lead(0, 0);
    }

    public void add(int build, Iterable<ShardResults> variants) {
        if (passesInARow.length < catalog.size()) {
            passesInARow = Arrays.copyOf(passesInARow, catalog.size() * 5 / 4);
            passingSince = Arrays.copyOf(passingSince, passesInARow.length);
        }
        RoaringBitmap passed = new RoaringBitmap();
        for (ShardResults variant : variants) {
            passed.or(variant.passed());
        }
        for (IntIterator tests = passed.getIntIterator(); tests.hasNext(); ) {
            int test = tests.next();
            if (passesInARow[test]++ == 0) {
                passingSince[test] = build;
            }
        }
        for (ShardResults variant : variants) {
            RoaringBitmap healthy = passedLastTime.computeIfAbsent(variant.variant(), unused -> new RoaringBitmap());
            healthy.or(variant.passed());
            for (TestRun run : variant.troubled()) {
                healthy.remove(catalog.number(run.test()));
                passesInARow[catalog.number(run.test())] = 0;
            }
        }
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, passedLastTime.entrySet(), variant -> {
            Wire.writeText(out, variant.getKey());
            Wire.writeBitmap(out, variant.getValue());
        });
        out.writeInt(passesInARow.length);
        Wire.writeInts(out, passesInARow);
        Wire.writeInts(out, passingSince);
    }

    public void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            passedLastTime.put(Wire.readText(in), Wire.readBitmap(in));
        }
        passesInARow = new int[in.readInt()];
        passingSince = new int[passesInARow.length];
        for (int[] array : new int[][] {passesInARow, passingSince}) {
            for (int test = 0; test < array.length; test++) {
                array[test] = in.readInt();
            }
        }
    }
}
