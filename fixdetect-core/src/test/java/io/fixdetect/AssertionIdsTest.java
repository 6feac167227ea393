package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The assertions of one test compete for one id. Once a decision has used it, it stays with that decision. */
class AssertionIdsTest {
    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("job.db"));
    }

    private static Build failing(int number, String method, int expected) {
        String trace = "java.lang.AssertionError: expected:<%d> but was:<0>\n\tat shop.PoolTest.%s(PoolTest.java:7)"
                .formatted(expected, method);
        TestRun run = TestRun.of("shop.PoolTest#" + method, Attempt.failed(new Failure("", "", trace)));
        return Build.builder(Integer.toString(number), number)
                .report(Report.of(List.of(run)))
                .build();
    }

    private String record(Build build) {
        return store.record(build).findings().get(0).issue().orElseThrow();
    }

    @Test
    void anAssertionThatFailedEarlierDoesNotTakeIt() {
        String id = record(failing(2, "drains", 4));
        store.decide(new Decision.Note(id, "slow disk"));

        store.backfill(failing(1, "drains", 90));
        store.recompute();

        assertThat(store.issues()).hasSize(2);
        assertThat(store.issue(id).orElseThrow().triage().notes()).containsExactly("slow disk");
    }

    @Test
    void aMergeDoesNotFreeIt() {
        String survivor = record(failing(1, "fills", 1));
        String merged = record(failing(2, "drains", 4));
        String other = record(failing(3, "drains", 90));

        store.decide(new Decision.Merge(merged, survivor));

        assertThat(store.issues()).extracting(Issue::id).containsExactly(survivor, other);
        assertThat(store.issue(merged).orElseThrow().id()).isEqualTo(survivor);
    }
}
