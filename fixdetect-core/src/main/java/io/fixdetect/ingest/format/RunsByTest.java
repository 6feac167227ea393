package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gathers runs by test and project, in the order first seen, and joins those of one test. */
public final class RunsByTest {
    /** Leaves about one run in sixteen to be looked up in a map although its test is not repeated. */
    private static final int BUCKETS_PER_RUN = 16;

    private final List<TestRun> added = new ArrayList<>();

    private record Key(TestId test, String project) {}

    public void add(TestRun run) {
        added.add(run);
    }

    /** For runs added in the order in which they ran. */
    public List<TestRun> joinAsRetries() {
        return join(same -> List.of(inSequence(same)));
    }

    /** For runs whose order is not known. */
    public List<TestRun> joinSideBySide() {
        return join(same -> List.of(sideBySide(same)));
    }

    /**
     * Repeats are rare, and a map of every test would take a quarter of the time of reading a large report. So only the runs that
     * share a bucket of hash codes with another go into the map.
     */
    List<TestRun> join(UnaryOperator<List<TestRun>> joiner) {
        int[] buckets = buckets();
        BitSet shared = repeatedIn(buckets);
        Map<Key, List<TestRun>> groups = new HashMap<>();
        for (int i = 0; i < buckets.length; i++) {
            if (shared.get(buckets[i])) {
                groups.computeIfAbsent(keyOf(added.get(i)), unused -> new ArrayList<>())
                        .add(added.get(i));
            }
        }
        List<TestRun> runs = new ArrayList<>(added.size());
        for (int i = 0; i < buckets.length; i++) {
            if (!shared.get(buckets[i])) {
                runs.add(added.get(i));
                continue;
            }
            List<TestRun> same = groups.remove(keyOf(added.get(i)));
            if (same != null) {
                runs.addAll(same.size() == 1 ? same : joiner.apply(same));
            }
        }
        return runs;
    }

    private static Key keyOf(TestRun run) {
        return new Key(run.test(), run.project());
    }

    private int[] buckets() {
        int count = (int) Math.min(Integer.MAX_VALUE, (long) BUCKETS_PER_RUN * added.size());
        int[] buckets = new int[added.size()];
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = Math.floorMod(added.get(i).test().hashCode(), count);
        }
        return buckets;
    }

    private static BitSet repeatedIn(int[] values) {
        BitSet seen = new BitSet();
        BitSet repeated = new BitSet();
        for (int value : values) {
            (seen.get(value) ? repeated : seen).set(value);
        }
        return repeated;
    }

    public static TestRun inSequence(List<TestRun> runs) {
        return new TestRun(
                runs.get(0).test(),
                runs.stream().flatMap(run -> run.attempts().stream()).toList(),
                runs.stream().flatMap(run -> run.duration().stream()).reduce(Duration::plus),
                runs.get(0).project(),
                runs.get(0).repeated());
    }

    /** By halves, because each join copies both sides. */
    static TestRun sideBySide(List<TestRun> runs) {
        int middle = runs.size() / 2;
        if (middle == 0) {
            return runs.get(0);
        }
        return sideBySide(runs.subList(0, middle)).alongside(sideBySide(runs.subList(middle, runs.size())));
    }
}
