package io.fixdetect.selection.learning;

import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Seconds;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One build as selection sees it.
 *
 * @param ran sorted by name, so that the order of a report's rows can give nothing away
 * @param selected whether only selected tests ran
 */
public record TrainingBuild(
        String build,
        Optional<List<String>> changedFiles,
        List<TestOutcome> ran,
        Set<String> skipped,
        boolean selected,
        boolean outage,
        Set<TestId> awaited) {
    /**
     * What is left of a failure's blame if only its test's name ties it to a flaky issue. With no message or trace, a
     * flaky test's real regressions look just like its flakes, and dropping them all would teach that it has none.
     */
    private static final double BLAME_WITHOUT_TEXT = 0.5;

    /** The same if its symptom does. Not nothing, since a test that changes keep breaking in one way also looks flaky. */
    private static final double BLAME_WITH_TEXT = 0.1;

    /** What such failures may add up to per run, so that a frequent flake is not blamed by sheer number. */
    private static final double MOST_BLAME_PER_RUN = 0.002;

    /**
     * Sums up a build.
     *
     * @param names gives the name under which a test is selected
     * @param flakyLabels if false, every failure is blamed in full
     */
    public static TrainingBuild of(ReviewedBuild reviewed, Function<TestId, String> names, boolean flakyLabels) {
        Build build = reviewed.build();
        Map<TestId, List<Finding>> findings = reviewed.review().findings().stream()
                .filter(finding -> !finding.passedOnRetry())
                .collect(Collectors.groupingBy(Finding::test));
        Map<String, List<TestRun>> runs = new HashMap<>();
        Set<String> skipped = new TreeSet<>();
        for (Report report : build.reports()) {
            for (TestRun run : report.runs()) {
                String name = names.apply(run.test());
                if (run.result() == Result.SKIPPED || run.repeated()) {
                    skipped.add(name);
                } else {
                    runs.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(run);
                }
            }
        }
        List<TestOutcome> ran = new ArrayList<>(runs.size());
        runs.forEach((name, own) -> ran.add(outcome(name, own, findings, flakyLabels)));
        ran.sort(Comparator.comparing(TestOutcome::name));
        return new TrainingBuild(
                build.id(),
                build.changedFiles(),
                ran,
                skipped,
                build.reports().stream().anyMatch(Report::selected),
                reviewed.review().outage(),
                reviewed.awaited());
    }

    private static TestOutcome outcome(
            String name, List<TestRun> runs, Map<TestId, List<Finding>> findings, boolean flakyLabels) {
        Set<TestId> tests = new TreeSet<>();
        Set<TestId> failed = new HashSet<>();
        Set<TestId> unexcused = new HashSet<>();
        double blame = 0;
        double seconds = Double.NaN;
        for (TestRun run : runs) {
            tests.add(run.test());
            if (run.duration().isPresent()) {
                seconds = (Double.isNaN(seconds) ? 0 : seconds)
                        + Seconds.of(run.duration().get());
            }
            if (run.result() != Result.PASSED) {
                double own = blameOf(run, findings.getOrDefault(run.test(), List.of()));
                failed.add(run.test());
                if (own == 1) {
                    unexcused.add(run.test());
                }
                blame = Math.max(blame, flakyLabels ? own : 1);
            }
        }
        return new TestOutcome(name, List.copyOf(tests), failed.size(), unexcused.size(), blame, seconds);
    }

    private static double blameOf(TestRun run, List<Finding> findings) {
        if (run.result() == Result.FLAKY) {
            return 0;
        }
        if (findings.isEmpty() || findings.stream().anyMatch(each -> each.verdict() != Finding.Verdict.KNOWN_FLAKY)) {
            return 1;
        }
        return run.failures().equals(List.of(Failure.UNKNOWN))
                ? BLAME_WITHOUT_TEXT
                : Math.min(
                        BLAME_WITH_TEXT,
                        MOST_BLAME_PER_RUN / findings.get(0).earlier().rate());
    }

    /** What each blamed failure counts for. Many in one build mostly share a cause, so they count for less. */
    double weightOfFailure() {
        double blamed = (double) ran.stream().filter(each -> each.blame() > 0).count();
        return 1 / Math.sqrt(Math.max(1, blamed));
    }
}
