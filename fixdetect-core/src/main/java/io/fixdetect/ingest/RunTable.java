package io.fixdetect.ingest;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Gathers runs by test, in the order first seen, and joins those of one test in one of two ways. */
final class RunTable {
    /** Leaves about one run in sixteen to be looked up in a map although its test is not repeated. */
    private static final int BUCKETS_PER_RUN = 16;

    private final List<TestRun> added = new ArrayList<>();

    /** The runs of one test, and where the first of them stands in the result. */
    private record Group(int position, List<TestRun> runs) {}

    void add(TestRun run) {
        added.add(run);
    }

    boolean isEmpty() {
        return added.isEmpty();
    }

    /** For runs added in the order in which they ran. */
    List<TestRun> joinAsRetries() {
        return join(RunTable::inSequence);
    }

    /** For runs whose order is not known. */
    List<TestRun> joinSideBySide() {
        return join(RunTable::sideBySide);
    }

    /**
     * Repeats are rare, and a map of every test would take a quarter of the time of reading a large report. So only the runs that
     * share a bucket of hash codes with another go into the map.
     */
    private List<TestRun> join(Function<List<TestRun>, TestRun> joiner) {
        int[] buckets = buckets();
        BitSet shared = repeatedIn(buckets);
        Map<TestId, Group> groups = new HashMap<>();
        List<TestRun> runs = new ArrayList<>(added.size());
        for (int i = 0; i < buckets.length; i++) {
            TestRun run = added.get(i);
            if (shared.get(buckets[i])) {
                Group group = groups.computeIfAbsent(run.test(), test -> new Group(runs.size(), new ArrayList<>()));
                group.runs().add(run);
                if (group.runs().size() > 1) {
                    continue;
                }
            }
            runs.add(run);
        }
        for (Group group : groups.values()) {
            if (group.runs().size() > 1) {
                runs.set(group.position(), joiner.apply(group.runs()));
            }
        }
        return runs;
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

    private static TestRun inSequence(List<TestRun> runs) {
        return new TestRun(
                runs.get(0).test(),
                runs.stream().flatMap(run -> run.attempts().stream()).toList(),
                runs.stream().flatMap(run -> run.duration().stream()).reduce(Duration::plus));
    }

    /** By halves, because each join copies both sides. */
    private static TestRun sideBySide(List<TestRun> runs) {
        int middle = runs.size() / 2;
        if (middle == 0) {
            return runs.get(0);
        }
        return sideBySide(runs.subList(0, middle)).alongside(sideBySide(runs.subList(middle, runs.size())));
    }
}
