package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The verdicts that one rule gave on a real history, each with the build in which its failure came back. */
record Returns(String name, List<Verdict> verdicts, FixVerdicts bySeries, int lastBuild) {
    /** @param back the first later build with the same failure, or {@link TestHistory#NEVER} */
    record Verdict(String subject, int lastFailure, int build, int back) {}

    private record Announced(Issue issue, int build, List<String> series) {}

    /** Takes each FIXED as it was announced, with the tests that its issue had then, so that no later split can hide a return. */
    static Returns ofDetector(Job job) {
        TracedHistory history = new TracedHistory();
        FixDetector detector = FixDetector.inMemory();
        List<Announced> announced = new ArrayList<>();
        job.replay(build -> {
            history.add(build);
            detector.record(build).transitions().stream()
                    .filter(change -> change.to() == State.FIXED && !change.endsIssue())
                    .map(change -> detector.issue(change.issue()).orElseThrow())
                    .forEach(issue -> announced.add(new Announced(issue, history.lastBuild(), history.namesIn(issue))));
        });
        Map<String, TestHistory> byName =
                history.all().stream().collect(Collectors.toMap(TestHistory::test, series -> series));
        FixVerdicts bySeries = new FixVerdicts();
        List<Verdict> verdicts = new ArrayList<>();
        for (Announced one : announced) {
            one.series.forEach(series -> bySeries.add(series, one.build));
            IntStream reopened = detector.issue(one.issue.id()).orElseThrow().events().stream()
                    .filter(event -> event.state() == State.REOPENED)
                    .map(Event::build)
                    .mapToInt(Integer::parseInt)
                    .filter(build -> build > one.build);
            IntStream again = one.series.stream().map(byName::get).mapToInt(series -> series.failureAfter(one.build));
            verdicts.add(new Verdict(
                    one.issue.id(),
                    Integer.parseInt(one.issue.lastFailedBuild()),
                    one.build,
                    IntStream.concat(reopened, again).min().orElse(TestHistory.NEVER)));
        }
        return new Returns("fixdetect", verdicts, bySeries, history.lastBuild());
    }

    static Returns of(PassesInARow rule, List<TestHistory> all, int lastBuild) {
        FixVerdicts bySeries = rule.rule(all);
        return new Returns(
                rule.name(),
                all.stream()
                        .flatMap(series -> bySeries.about(series)
                                .mapToObj(build -> new Verdict(
                                        series.test(),
                                        series.failed().previousSetBit(build),
                                        build,
                                        series.failureAfter(build))))
                        .toList(),
                bySeries,
                lastBuild);
    }

    Returns givenIn(IntPredicate builds) {
        return new Returns(
                name,
                verdicts.stream().filter(verdict -> builds.test(verdict.build)).toList(),
                bySeries,
                lastBuild);
    }

    /** Of the verdicts with so many builds after them. */
    Share within(int builds) {
        return Share.of(
                verdicts.stream()
                        .filter(verdict -> verdict.build + builds <= lastBuild)
                        .toList(),
                verdict -> verdict.back <= verdict.build + builds);
    }

    double medianSilence() {
        return new ConfirmationDelays(verdicts.stream()
                        .map(verdict -> (double) verdict.build - verdict.lastFailure)
                        .toList())
                .median();
    }

    ConfirmationDelays delays(List<KnownFix> fixes, TracedHistory history) {
        return new ConfirmationDelays(fixes.stream()
                .map(fix -> history.subjectOf(fix)
                        .map(series -> bySeries.delay(series, fix.build()))
                        .orElse(Double.POSITIVE_INFINITY))
                .toList());
    }
}
