package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.experiment.FixCheck;
import io.fixdetect.experiment.Observation;
import io.fixdetect.model.Verification.Verdict;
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

    private record CheckResult(boolean confirmed, int runs) {}

    private final RandomDraws draws;
    private final int cases;
    private final Targets targets;
    private final Table table = new Table(
            "Verify",
            "rate",
            "no fix: confirmed",
            "its runs",
            "true fix: confirmed",
            "its runs",
            "fixed runs of that error");

    VerifyStudy(Options options, Targets targets) {
        this.draws = new RandomDraws(options.seed());
        this.cases = 200 * options.jobs();
        this.targets = targets;
    }

    Table run() {
        row("2% to 60%", draws::flakyRate);
        row("5%", () -> 0.05);
        row("20%", () -> 0.2);
        row("a quarter of CI's", () -> draws.flakyRate() / 4);
        return table;
    }

    /** Takes the rates on the machine that verifies. */
    private void row(String name, DoubleSupplier rate) {
        List<Double> rates = Stream.generate(rate::getAsDouble).limit(cases).toList();
        List<CheckResult> unfixed = rates.stream().map(one -> verify(one, one)).toList();
        List<CheckResult> fixed = rates.stream().map(one -> verify(one, 0)).toList();
        Share error = Share.of(unfixed, CheckResult::confirmed);
        table.row(
                name,
                error,
                meanRuns(unfixed),
                Share.of(fixed, CheckResult::confirmed),
                meanRuns(fixed),
                fixedRuns(rates, error.value()));
        targets.atMost("verify, " + name + ": wrongly confirmed", 1 - RandomDraws.CONFIDENCE, error);
    }

    private CheckResult verify(double rateBefore, double rateAfter) {
        FixCheck check = FixCheck.againstControl(RandomDraws.CONFIDENCE);
        int runs = 0;
        for (; runs < MOST_RUNS && check.verdict().isEmpty(); runs++) {
            check.record(draws.happens(check.isControlNext() ? rateBefore : rateAfter) ? OCCURRED : Observation.CLEAN);
        }
        return new CheckResult(check.verdict().equals(Optional.of(Verdict.CONFIRMED)), runs);
    }

    private static String meanRuns(List<CheckResult> results) {
        return RandomDraws.whole(
                results.stream().mapToInt(CheckResult::runs).average().orElseThrow());
    }

    /** The least N for which "N clean reruns" errs no more on these issues. It is chosen knowing their rates. */
    private static String fixedRuns(List<Double> rates, double error) {
        return IntStream.rangeClosed(1, error == 0 ? 0 : MOST_FIXED_RUNS)
                .filter(runs -> rates.stream()
                                .mapToDouble(rate -> Math.pow(1 - rate, runs))
                                .sum()
                        <= error * rates.size())
                .mapToObj(Integer::toString)
                .findFirst()
                .orElse("-");
    }
}
