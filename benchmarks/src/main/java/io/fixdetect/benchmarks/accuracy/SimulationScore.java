package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.simulation.SimulatedIssue;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import java.util.List;

/** How a rule did on simulated issues, whose true fixes are known. */
record SimulationScore(List<IssueVerdicts> issues) {
    /** The fix of a rarer issue cannot be told from its usual silence, so it counts for precision only. */
    static final int LEAST_FAILURES = 3;

    /** @param right how many of the issue's verdicts came at or after its true fix */
    record IssueVerdicts(SimulatedIssue issue, Share right, double delay) {
        static IssueVerdicts of(SimulatedIssue issue, FixVerdicts verdicts) {
            List<Integer> builds = verdicts.about(issue.series()).boxed().toList();
            return new IssueVerdicts(
                    issue,
                    Share.of(builds, build -> build >= issue.fix()),
                    verdicts.delay(issue.series(), issue.fix()));
        }
    }

    static SimulationScore of(FixRule rule, List<SimulatedJob> jobs) {
        return new SimulationScore(jobs.parallelStream()
                .flatMap(job -> {
                    FixVerdicts verdicts = rule.rule(job);
                    return job.issues().stream().map(issue -> IssueVerdicts.of(issue, verdicts));
                })
                .toList());
    }

    Share precision() {
        return issues.stream().map(IssueVerdicts::right).reduce(Share.NONE, Share::plus);
    }

    Share recall() {
        return delays().confirmed();
    }

    double f1() {
        return 2 / (1 / precision().value() + 1 / recall().value());
    }

    ConfirmationDelays delays() {
        return new ConfirmationDelays(issues.stream()
                .filter(judged ->
                        judged.issue().isFixed() && judged.issue().series().failures() >= LEAST_FAILURES)
                .map(IssueVerdicts::delay)
                .toList());
    }

    SimulationScore hardBreaks() {
        return new SimulationScore(
                issues.stream().filter(judged -> judged.issue().hardBreak()).toList());
    }
}
