package io.fixdetect.gate;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.format.RepeatedNames;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * Gradle lists a retry of {@code [2] false} just as it lists another method's invocation of that name, so the reader
 * numbers both as further tests. One that the last build did not have, in a file that has not changed, is a retry.
 */
final class NumberedRetries {
    private NumberedRetries() {}

    static ShardResults join(
            ShardResults shard, RoaringBitmap lastBuild, ChangedSinceFullRun changes, TestCatalog catalog) {
        Map<TestId, List<TestRun>> failedByName = shard.troubled().stream()
                .filter(run -> run.result() == Result.FAILED && isIn(lastBuild, run.test(), catalog))
                .collect(Collectors.groupingBy(run -> RepeatedNames.unnumbered(run.test())));
        failedByName
                .entrySet()
                .removeIf(failed -> failed.getValue().size() > 1
                        || catalog.find(RepeatedNames.numbered(failed.getKey(), 2)) < 0
                        || !RepeatedNames.isJvmClass(failed.getKey().className()));
        if (failedByName.isEmpty()) {
            return shard;
        }
        TestRemovals removals = new TestRemovals(catalog, changes);
        failedByName.keySet().removeIf(removals::changesFileOf);
        RoaringBitmap listed = shard.tests(catalog);
        RoaringBitmap passed = shard.passed().clone();
        Map<TestId, TestRun> troubled = new HashMap<>();
        shard.troubled().forEach(run -> troubled.put(run.test(), run));
        failedByName.forEach((name, failed) -> {
            List<Attempt> attempts = new ArrayList<>(failed.get(0).attempts());
            for (int number = 2; isIn(listed, RepeatedNames.numbered(name, number), catalog); number++) {
                TestId retry = RepeatedNames.numbered(name, number);
                if (!isIn(lastBuild, retry, catalog)) {
                    TestRun again = troubled.remove(retry);
                    if (again != null) {
                        attempts.addAll(again.attempts());
                    } else if (passed.checkedRemove(catalog.find(retry))) {
                        attempts.add(Attempt.PASSED);
                    }
                }
            }
            troubled.put(failed.get(0).test(), failed.get(0).withAttempts(attempts));
        });
        return shard.with(passed, shard.skipped(), troubled.values(), shard.repeated(), catalog);
    }

    private static boolean isIn(RoaringBitmap tests, TestId test, TestCatalog catalog) {
        int number = catalog.find(test);
        return number >= 0 && tests.contains(number);
    }
}
