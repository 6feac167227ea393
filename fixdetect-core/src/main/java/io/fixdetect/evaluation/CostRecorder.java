package io.fixdetect.evaluation;

import io.fixdetect.history.BuildResults;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.AffectedTests;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Notes what a build has lost to failures, for the job and for each issue. */
final class CostRecorder {
    private static final Gate USUAL_GATE = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED));
    private static final double LIKELIER_THAN_NOT = 0.5;

    private CostRecorder() {}

    /** The issues have taken a main build in already. The findings are those of all occurrences, in their order. */
    static void record(
            Issues issues,
            Build facts,
            boolean main,
            BuildResults results,
            List<Occurrence> occurrences,
            List<Finding> findings) {
        MainHistory history = issues.history();
        Set<TestInVariant> fresh = results.freshFailures();
        List<Map.Entry<AffectedTest, Cost>> toAdd = new ArrayList<>();
        Cost all = Cost.NONE;
        boolean redAnyway = !results.outages().isEmpty();
        for (int i = 0; i < occurrences.size(); i++) {
            Occurrence failure = occurrences.get(i);
            if (!fresh.contains(failure.where())) {
                continue;
            }
            all = all.inSameBuild(failure.cost());
            Optional<AffectedTests> tests = main || isNotOfBranch(findings.get(i))
                    ? issues.index()
                            .find(failure.symptomInTest())
                            .map(found -> found.symptom().affected())
                    : Optional.empty();
            redAnyway |= tests.isEmpty() && failure.cost().redBuilds() > 0;
            tests.map(known -> known.find(failure.where()).orElseGet(known::first))
                    .filter(test -> !(main
                            && failure.cost().equals(Cost.RED_BUILD)
                            && test.history().failed().contains(history.builds().latest())))
                    .ifPresent(test -> toAdd.add(Map.entry(test, failure.cost())));
        }
        int build =
                history.log().add(facts.time(), main, all, findings.stream().anyMatch(USUAL_GATE::blocks), redAnyway);
        toAdd.forEach(cost -> cost.getKey().addCost(build, cost.getValue()));
    }

    /** A side branch may have broken a test in just the way in which it also flakes. */
    private static boolean isNotOfBranch(Finding finding) {
        return finding.passedOnRetry()
                || !USUAL_GATE.blocks(finding)
                || finding.evidence().probability() < LIKELIER_THAN_NOT;
    }
}
