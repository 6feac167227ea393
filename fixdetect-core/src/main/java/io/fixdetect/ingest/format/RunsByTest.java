package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Joins the runs of one test and project, and keeps the tests in the order in which they first come. */
public final class RunsByTest {

    private RunsByTest() {}

    /** For runs that are in the order in which they ran. */
    public static List<TestRun> joinAsRetries(List<TestRun> runs) {
        return join(runs, same -> List.of(inSequence(same)));
    }

    /** For runs whose order is not known. */
    public static List<TestRun> joinSideBySide(List<TestRun> runs) {
        return join(runs, same -> List.of(sideBySide(same)));
    }

    /** Repeats are rare, so only those tests get a list of their own. */
    static List<TestRun> join(List<TestRun> runs, UnaryOperator<List<TestRun>> joiner) {
        Set<TestId> repeated = RepeatedIds.in(runs);
        if (repeated.isEmpty()) {
            return runs;
        }
        Map<TestRun.Key, List<TestRun>> groups =
                runs.stream().filter(run -> repeated.contains(run.test())).collect(Collectors.groupingBy(TestRun::key));
        List<TestRun> joined = new ArrayList<>(runs.size());
        for (TestRun run : runs) {
            List<TestRun> same = repeated.contains(run.test()) ? groups.remove(run.key()) : List.of(run);
            if (same != null) {
                joined.addAll(same.size() == 1 ? same : joiner.apply(same));
            }
        }
        return joined;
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
