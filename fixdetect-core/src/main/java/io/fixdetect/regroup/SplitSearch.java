package io.fixdetect.regroup;

import static io.fixdetect.parameters.GroupingParameters.DIFFERENT_LIVES;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.fixdetect.causal.Lives;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.TestId;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

/** Finds the tests of one symptom that plainly have another life than those in which it has just failed. */
final class SplitSearch {
    private final Map<TestId, FailureHistory> tests = new LinkedHashMap<>();
    private final int build;

    private SplitSearch(TrackedSymptom symptom, int build) {
        this.build = build;
        symptom.affected().all().stream()
                .collect(groupingBy(AffectedTest::test, LinkedHashMap::new, mapping(AffectedTest::history, toList())))
                .forEach((test, variants) -> tests.put(test, FailureHistory.ofAny(variants)));
    }

    /** The side that does not have the symptom's first failure; empty if there is one life. */
    static Set<TestId> youngerSide(TrackedSymptom symptom, int build) {
        if (symptom.affected().all().size() == 1) {
            return Set.of();
        }
        SplitSearch splitting = new SplitSearch(symptom, build);
        Set<TestId> apart = splitting.failingMost().map(splitting::apartFrom).orElse(Set.of());
        if (!apart.contains(symptom.affected().first().test())) {
            return apart;
        }
        Set<TestId> others = new HashSet<>(splitting.tests.keySet());
        others.removeAll(apart);
        return others;
    }

    private Optional<FailureHistory> failingMost() {
        return tests.values().stream()
                .filter(test -> test.failed().contains(build) && test.failures() >= Lives.LEAST_FAILURES)
                .max(Comparator.comparingInt(FailureHistory::failures));
    }

    private Set<TestId> apartFrom(FailureHistory failing) {
        // A symptom that strikes tests at random leaves many patterns, and some of them differ by chance.
        long patterns = tests.values().stream()
                .map(FailureHistory::fingerprint)
                .distinct()
                .count();
        double threshold = DIFFERENT_LIVES / Math.max(1, patterns - 1) / Math.max(1, patterns - 1);
        Set<TestId> apart = new HashSet<>();
        RoaringBitmap theirFailures = new RoaringBitmap();
        tests.forEach((test, history) -> {
            if (history.failures() >= Lives.LEAST_FAILURES
                    && Lives.chanceOfOne(history.pairWith(failing)) < threshold) {
                apart.add(test);
                theirFailures.or(history.failed());
            }
        });
        // Those with too few failures to tell go along if they failed only while the others did, and this one did not.
        tests.forEach((test, history) -> {
            if (!apart.isEmpty()
                    && isWithin(history.failed(), theirFailures)
                    && !isWithin(history.failed(), failing.failed())
                    && !history.failed().contains(build)) {
                apart.add(test);
            }
        });
        return apart;
    }

    private static boolean isWithin(RoaringBitmap failures, RoaringBitmap life) {
        return failures.first() >= life.first() && failures.last() <= life.last();
    }
}
