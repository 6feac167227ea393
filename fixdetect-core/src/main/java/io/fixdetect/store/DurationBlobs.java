package io.fixdetect.store;

import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Seconds;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * The durations of one shard: a bitmap of the tests that have one, then a byte for each. Level 0 is under half a
 * millisecond, level 1 one millisecond, and each further level 15% more, so a value is off by at most 7.3%.
 */
final class DurationBlobs {
    private static final double STEP = 1.15;
    private static final double MILLISECOND = 1e-3;

    /** About two weeks. */
    private static final int HIGHEST_LEVEL = 150;

    private DurationBlobs() {}

    /** Empty if no run has a duration. */
    static Optional<byte[]> encode(List<TestRun> runs, TestCatalog catalog) {
        RoaringBitmap timed = new RoaringBitmap();
        double[] seconds = new double[catalog.size()];
        for (TestRun run : runs) {
            run.duration().ifPresent(duration -> {
                int test = catalog.number(run.test());
                timed.add(test);
                seconds[test] += Seconds.of(duration);
            });
        }
        if (timed.isEmpty()) {
            return Optional.empty();
        }
        timed.runOptimize();
        return Optional.of(Blobs.pack(out -> {
            timed.serialize(out);
            for (IntIterator tests = timed.getIntIterator(); tests.hasNext(); ) {
                out.writeByte(level(seconds[tests.next()]));
            }
        }));
    }

    static Map<Integer, Duration> decode(byte[] blob) {
        return Blobs.unpack(blob, in -> {
            Map<Integer, Duration> durations = new HashMap<>();
            for (int test : BinaryFormat.readBitmap(in)) {
                int level = in.readUnsignedByte();
                long micros = level == 0 ? 0 : Math.round(1000 * StrictMath.pow(STEP, level - 1));
                durations.put(test, Duration.ofNanos(1000 * micros));
            }
            return durations;
        });
    }

    private static int level(double seconds) {
        if (seconds < MILLISECOND / 2) {
            return 0;
        }
        long steps = Math.round(Math.log(seconds / MILLISECOND) / Math.log(STEP));
        return (int) Math.min(HIGHEST_LEVEL, 1 + Math.max(0, steps));
    }
}
