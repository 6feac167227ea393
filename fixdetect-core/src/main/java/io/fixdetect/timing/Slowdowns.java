package io.fixdetect.timing;

import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.StoredNames;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Seconds;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * Takes the builds of a history, oldest first, and finds the tests whose duration has stepped up. Only a pass at the first
 * attempt counts, since a failure ends early or times out. One thread at a time may use it.
 */
public final class Slowdowns implements Consumer<Build> {
    public static final double USUAL_RATIO = 1.25;
    public static final Duration USUAL_INCREASE = Duration.ofMillis(100);

    private static final int LATEST_RUNS = 200;

    /** On each side of a step. Fewer could be one busy agent. */
    private static final int FEWEST_RUNS = 5;

    /** A step must rise above the median of so many runs before it. Otherwise it is the end of a dip. */
    private static final int RUNS_OF_BASELINE = 40;

    /** Added before taking logarithms, since reports round to milliseconds and have zeros. */
    private static final double GRAIN_SECONDS = 0.005;

    private record TestVariant(TestId test, String variant) {}

    private record BuildAndCommit(String id, Optional<String> commit) {}

    private final String line;
    private final List<BuildAndCommit> builds = new ArrayList<>();
    private final Map<TestVariant, RecentDurations> tests = new HashMap<>();

    /** Follows main, master or trunk, and builds that name no branch. */
    public Slowdowns() {
        this.line = "";
    }

    public Slowdowns(String branch) {
        this.line = BranchNames.line(branch);
    }

    @Override
    public void accept(Build build) {
        if (!build.branch().map(BranchNames::line).orElse(line).equals(line)) {
            return;
        }
        for (Report report : build.reports()) {
            for (TestRun run : report.runs()) {
                if (run.attempts().size() == 1
                        && run.result() == Result.PASSED
                        && run.duration().isPresent()) {
                    tests.computeIfAbsent(
                                    new TestVariant(run.test(), report.variant()),
                                    unused -> new RecentDurations(LATEST_RUNS))
                            .add(builds.size(), run.duration().get());
                }
            }
        }
        builds.add(new BuildAndCommit(build.id(), build.commit()));
    }

    /** How many were of the branch. */
    public int builds() {
        return builds.size();
    }

    /** How many had a duration; each variant counts. */
    public int tests() {
        return tests.size();
    }

    /** The steps that are at least so large, and still are. The costliest comes first. */
    public List<Slowdown> find(double leastRatio, Duration leastIncrease) {
        if (!(leastRatio >= 1) || leastIncrease.isNegative()) {
            throw new IllegalArgumentException("the ratio must be at least 1, and the increase at least 0");
        }
        Threshold least = new Threshold(leastRatio, Seconds.of(leastIncrease));
        return tests.entrySet().parallelStream()
                .flatMap(test -> steps(test.getKey(), test.getValue(), least))
                .sorted(Comparator.comparing(Slowdown::added)
                        .reversed()
                        .thenComparing(found -> found.test().value())
                        .thenComparing(Slowdown::variant))
                .toList();
    }

    private record Threshold(double ratio, double seconds) {
        boolean isReached(double from, double to) {
            return to > from && to >= ratio * from && to - from >= seconds;
        }
    }

    private Stream<Slowdown> steps(TestVariant key, RecentDurations durations, Threshold least) {
        double[] seconds = durations.seconds();
        DoubleSummaryStatistics all = Arrays.stream(seconds).summaryStatistics();
        // Spares the search for the many tests that take no time.
        if (!least.isReached(all.getMin(), all.getMax())) {
            return Stream.empty();
        }
        Segmentation found = Segmenter.automatic()
                .segment(Arrays.stream(seconds)
                        .map(each -> Math.log(each + GRAIN_SECONDS))
                        .toArray());
        double now = secondsOf(found.segments().get(found.changes().size()).at(seconds.length - 1));
        return found.changes().stream()
                .filter(change -> seconds.length - change.index() >= FEWEST_RUNS
                        && change.index() >= FEWEST_RUNS
                        && least.isReached(
                                Math.max(secondsOf(change.before()), baseline(seconds, change.index())),
                                Math.min(now, secondsOf(change.after()))))
                .map(change -> {
                    Change.Range range = change.range().orElseThrow();
                    BuildAndCommit first = builds.get(durations.build(change.index()));
                    return new Slowdown(
                            StoredNames.mask(key.test),
                            key.variant,
                            first.id,
                            builds.get(durations.build(range.first())).id,
                            builds.get(durations.build(range.last())).id,
                            first.commit,
                            durationOf(secondsOf(change.before())),
                            durationOf(secondsOf(change.after())),
                            durationOf(now),
                            seconds.length - change.index());
                });
    }

    private static double baseline(double[] seconds, int step) {
        int runs = Math.min(step, RUNS_OF_BASELINE);
        return new Median().evaluate(seconds, step - runs, runs);
    }

    private static double secondsOf(double logarithm) {
        return Math.max(0, Math.exp(logarithm) - GRAIN_SECONDS);
    }

    private static Duration durationOf(double seconds) {
        return Duration.ofMillis(Math.round(1000 * seconds));
    }
}
