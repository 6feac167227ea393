package io.fixdetect.evaluation;

import io.fixdetect.model.Costs;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import java.util.List;
import java.util.Map;

/** How a job stands, which takes no reading of the issues that are over. */
public record JobOverview(int builds, int mainBuilds, Map<State, Integer> counts, List<Issue> failing) {
    /** The period that counts as lately. */
    public Period recent() {
        return failing.stream().findFirst().map(Issue::costs).orElse(Costs.NONE).recent();
    }
}
