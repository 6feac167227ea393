package io.fixdetect.ingest;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Gathers runs by test, in the order first seen, and joins those of one test in one of two ways. */
final class RunTable {
    private final Map<TestId, TestRun> first = new LinkedHashMap<>();
    private final Map<TestId, List<TestRun>> repeated = new HashMap<>();

    void add(TestRun run) {
        TestRun earlier = first.putIfAbsent(run.test(), run);
        if (earlier != null) {
            repeated.computeIfAbsent(run.test(), test -> new ArrayList<>(List.of(earlier)))
                    .add(run);
        }
    }

    boolean isEmpty() {
        return first.isEmpty();
    }

    /** For runs added in the order in which they ran. */
    List<TestRun> joinAsRetries() {
        return join(RunTable::inSequence);
    }

    /** For runs whose order is not known. */
    List<TestRun> joinSideBySide() {
        return join(RunTable::sideBySide);
    }

    private List<TestRun> join(Function<List<TestRun>, TestRun> joiner) {
        List<TestRun> runs = new ArrayList<>(first.values());
        if (!repeated.isEmpty()) {
            runs.replaceAll(run -> {
                List<TestRun> all = repeated.get(run.test());
                return all == null ? run : joiner.apply(all);
            });
        }
        return runs;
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
