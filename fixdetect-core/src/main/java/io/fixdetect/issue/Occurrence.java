package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.SymptomCache;
import io.fixdetect.symptom.TestMethods;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One run in which an issue showed. A run whose attempts failed in different ways is an occurrence of each.
 *
 * @param group the key of its symptom, after users' merges and splits
 * @param where the test and variant
 * @param outerVariant its variant without the project
 * @param attempts all of the run
 * @param cost that of the run; its retries count only for the first way in which it failed
 */
public record Occurrence(
        String group,
        TestInVariant where,
        String outerVariant,
        Symptom symptom,
        Failure failure,
        Retries retries,
        List<Attempt> attempts,
        Cost cost) {
    public SymptomInTest symptomInTest() {
        return new SymptomInTest(group, where.test());
    }

    /** Its test without parameters. Only a name that is not that of a method is worth reading the trace again. */
    public TestId method() {
        TestId test = where.test();
        return test.name().contains(" ") ? TestMethods.of(test, failure) : TestMethods.of(test);
    }

    public static Retries mildestRetries(List<Occurrence> occurrences) {
        return occurrences.stream()
                .map(Occurrence::retries)
                .reduce(Retries::milder)
                .orElseThrow();
    }

    public static List<Occurrence> allIn(List<ShardResults> variants, Decisions decisions, SymptomCache symptoms) {
        List<Occurrence> all = new ArrayList<>();
        for (ShardResults variant : variants) {
            for (TestRun run : variant.troubled()) {
                all.addAll(allIn(run, variant, decisions, symptoms));
            }
        }
        return all;
    }

    private static List<Occurrence> allIn(
            TestRun run, ShardResults results, Decisions decisions, SymptomCache symptoms) {
        long failed = run.attempts().stream()
                .filter(attempt -> attempt.outcome().isFailure())
                .count();
        Retries retries = new Retries((int) failed - 1, run.result() == Result.FLAKY);
        TestInVariant where = new TestInVariant(results.variant(), run.test());
        Cost cost = Cost.of(run);
        Map<String, Occurrence> byGroup = new LinkedHashMap<>();
        for (Failure failure : run.failures()) {
            Symptom symptom = symptoms.symptom(run.test(), failure);
            String group = decisions.group(symptom.key(), run.test());
            byGroup.putIfAbsent(
                    group,
                    new Occurrence(
                            group,
                            where,
                            results.outerVariant(),
                            symptom,
                            failure,
                            retries,
                            run.attempts(),
                            byGroup.isEmpty() ? cost : Cost.NONE.withRedBuilds(cost.redBuilds())));
        }
        return List.copyOf(byGroup.values());
    }
}
