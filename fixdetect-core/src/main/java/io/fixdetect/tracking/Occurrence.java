package io.fixdetect.tracking;

import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.grouping.Symptom;
import io.fixdetect.grouping.TestMethods;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One run in which an issue showed. A run whose attempts failed in different ways is an occurrence of each.
 *
 * @param group the key of its symptom, after users' merges and splits
 * @param outerVariant its variant without the project
 */
record Occurrence(String group, Site.Key site, String outerVariant, Symptom symptom, Failure failure, Retries retries) {
    Subject subject() {
        return new Subject(group, site.test());
    }

    /** Its test without parameters. Only a name that is not that of a method is worth reading the trace again. */
    TestId method() {
        TestId test = site.test();
        return test.name().contains(" ") ? TestMethods.of(test, failure) : TestMethods.of(test);
    }

    static Retries mildestRetries(List<Occurrence> occurrences) {
        return occurrences.stream()
                .map(Occurrence::retries)
                .reduce(Retries::milder)
                .orElseThrow();
    }

    static List<Occurrence> allIn(List<Part> variants, Rulings rulings, FailureMemo memo) {
        List<Occurrence> all = new ArrayList<>();
        for (Part variant : variants) {
            for (TestRun run : variant.troubled()) {
                all.addAll(allIn(run, variant, rulings, memo));
            }
        }
        return all;
    }

    private static List<Occurrence> allIn(TestRun run, Part part, Rulings rulings, FailureMemo memo) {
        long failed = run.attempts().stream()
                .filter(attempt -> attempt.outcome().isFailure())
                .count();
        Retries retries = new Retries((int) failed - 1, run.result() == Result.FLAKY);
        Site.Key site = new Site.Key(part.variant(), run.test());
        Map<String, Occurrence> byGroup = new LinkedHashMap<>();
        for (Failure failure : run.failures()) {
            Symptom symptom = memo.symptom(run.test(), failure);
            String group = rulings.group(symptom.key(), run.test());
            byGroup.putIfAbsent(group, new Occurrence(group, site, part.outerVariant(), symptom, failure, retries));
        }
        return List.copyOf(byGroup.values());
    }
}
