package io.fixdetect.benchmarks;

import java.util.List;

/** How a judge did on simulated issues, whose true fixes are known. */
record Score(List<Judged> issues) {
    /** The fix of a rarer issue cannot be told from its usual silence, so it counts for precision only. */
    static final int LEAST_FAILURES = 3;

    /** @param right how many of the issue's verdicts came at or after its true fix */
    record Judged(SimulatedIssue issue, Share right, double delay) {
        static Judged of(SimulatedIssue issue, Verdicts verdicts) {
            List<Integer> builds = verdicts.about(issue.series()).boxed().toList();
            return new Judged(
                    issue,
                    Share.of(builds, build -> build >= issue.fix()),
                    verdicts.delay(issue.series(), issue.fix()));
        }
    }

    static Score of(Judge judge, List<SimulatedJob> jobs) {
        return new Score(jobs.parallelStream()
                .flatMap(job -> {
                    Verdicts verdicts = judge.judge(job);
                    return job.issues().stream().map(issue -> Judged.of(issue, verdicts));
                })
                .toList());
    }

    Share precision() {
        return issues.stream().map(Judged::right).reduce(Share.NONE, Share::plus);
    }

    Share recall() {
        return delays().confirmed();
    }

    double f1() {
        return 2 / (1 / precision().value() + 1 / recall().value());
    }

    Delays delays() {
        return new Delays(issues.stream()
                .filter(judged ->
                        judged.issue().isFixed() && judged.issue().series().failures() >= LEAST_FAILURES)
                .map(Judged::delay)
                .toList());
    }

    Score hardBreaks() {
        return new Score(
                issues.stream().filter(judged -> judged.issue().hardBreak()).toList());
    }
}
