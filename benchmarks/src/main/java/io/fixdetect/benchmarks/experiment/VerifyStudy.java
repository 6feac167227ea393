package io.fixdetect.benchmarks.experiment;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Observation;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Verifies a true fix and a change that does nothing for each of many flaky issues. */
final class VerifyStudy {
    private static final int MOST_RUNS = 500;
    private static final int MOST_FIXED_RUNS = 100_000;
    private static final Observation OCCURRED = new Observation(Observation.Kind.OCCURRED, "");

    /** An issue's rate on the machine that verifies, and its history unless a control is run. */
    private record Case(double rate, Optional<Tally> history) {}

    private record Result(boolean confirmed, int runs) {}

    private final Draws draws;
    private final int cases;
    private final Targets targets;
    private final Table table = new Table(
            "Verify",
            "baseline",
            "rate",
            "no fix: confirmed",
            "its runs",
            "true fix: confirmed",
            "its runs",
            "fixed runs of that error");

    VerifyStudy(Options options, Targets targets) {
        this.draws = new Draws(options.seed());
        this.cases = 200 * options.jobs();
        this.targets = targets;
    }

    Table run() {
        List<Case> mixed = withHistory(draws::flakyRate, false);
        row("history", "2% to 60%", mixed, true);
        row("history", "5%", withHistory(() -> 0.05, false), true);
        row("history", "20%", withHistory(() -> 0.2, false), true);
        row("bursty history", "2% to 60%", withHistory(draws::flakyRate, true), false);
        row(
                "history",
                "a quarter of CI's",
                mixed.stream().map(one -> new Case(one.rate / 4, one.history)).toList(),
                false);
        row("--against", "2% to 60%", withControl(draws::flakyRate), true);
        row("--against", "5%", withControl(() -> 0.05), true);
        row("--against", "20%", withControl(() -> 0.2), true);
        row("--against", "a quarter of CI's", withControl(() -> draws.flakyRate() / 4), true);
        return table;
    }

    private List<Case> withControl(DoubleSupplier rates) {
        return Stream.generate(() -> new Case(rates.getAsDouble(), Optional.empty()))
                .limit(cases)
                .toList();
    }

    private List<Case> withHistory(DoubleSupplier rates, boolean bursty) {
        return Stream.generate(() -> {
                    double rate = rates.getAsDouble();
                    int builds = draws.between(40, 301);
                    // Bursts cap the rate, and the verifying machine has the mean of what CI really had.
                    double mean = bursty
                            ? 0.25 * Draws.BURSTS.chance(rate, true) + 0.75 * Draws.BURSTS.chance(rate, false)
                            : rate;
                    return new Case(mean, historyOf(draws.failures(rate, builds, bursty), builds));
                })
                .filter(one -> one.history.isPresent())
                .limit(cases)
                .toList();
    }

    private static Optional<Tally> historyOf(BitSet failures, int builds) {
        FixDetector detector = FixDetector.inMemory();
        for (int build = 0; build < builds; build++) {
            detector.record(Build.builder(Integer.toString(build), build)
                    .report(Report.of(List.of(Draws.run("a.BTest#c", failures.get(build)))))
                    .build());
        }
        return detector.issues().stream().findFirst().map(FixCheck::historyOf);
    }

    private void row(String baseline, String rate, List<Case> all, boolean promised) {
        List<Result> unfixed = all.stream().map(one -> verify(one, one.rate)).toList();
        List<Result> fixed = all.stream().map(one -> verify(one, 0)).toList();
        Share error = Share.of(unfixed, Result::confirmed);
        table.row(
                baseline,
                rate,
                error,
                meanRuns(unfixed),
                Share.of(fixed, Result::confirmed),
                meanRuns(fixed),
                fixedRuns(all, error.value()));
        if (promised) {
            targets.atMost("verify, " + baseline + ", " + rate + ": wrongly confirmed", 1 - Draws.CONFIDENCE, error);
        }
    }

    private Result verify(Case issue, double rateAfter) {
        FixCheck check = issue.history
                .map(history -> FixCheck.againstHistory(history, Draws.CONFIDENCE))
                .orElseGet(() -> FixCheck.againstControl(Draws.CONFIDENCE));
        int runs = 0;
        for (; runs < MOST_RUNS && check.verdict().isEmpty(); runs++) {
            check.record(draws.happens(check.isControlNext() ? issue.rate : rateAfter) ? OCCURRED : Observation.CLEAN);
        }
        return new Result(check.verdict().equals(Optional.of(Verdict.CONFIRMED)), runs);
    }

    private static String meanRuns(List<Result> results) {
        return Draws.whole(results.stream().mapToInt(Result::runs).average().orElseThrow());
    }

    /** The least N for which "N clean reruns" errs no more on these issues. It is chosen knowing their rates. */
    private static String fixedRuns(List<Case> all, double error) {
        return IntStream.rangeClosed(1, error == 0 ? 0 : MOST_FIXED_RUNS)
                .filter(runs -> all.stream()
                                .mapToDouble(one -> Math.pow(1 - one.rate, runs))
                                .sum()
                        <= error * all.size())
                .mapToObj(Integer::toString)
                .findFirst()
                .orElse("-");
    }
}
