package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.causal.Bisection;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Searches a line of commits, beside the usual bisection with a fixed number of reruns at each step. */
final class BisectStudy {
    private static final int COMMITS = 64;

    /** Far above the command's default, so that the runs needed are seen. */
    private static final int MOST_RUNS = 20_000;

    private static final int MOST_RERUNS = 400;

    /** The culprit is 0 if the good commit has it too. */
    private record SimulatedRange(int culprit, double with, double without) {
        double rateAt(int commit) {
            return commit >= culprit ? with : without;
        }
    }

    private record SearchResult(boolean wrong, int runs) {}

    private final RandomDraws draws;
    private final int cases;
    private final Targets targets;
    private final Table table = new Table(
            "Bisect, " + COMMITS + " commits",
            "rate",
            "wrong",
            "mean runs",
            "fixed reruns of that error",
            "their mean runs");

    BisectStudy(Options options, Targets targets) {
        this.draws = new RandomDraws(options.seed());
        this.cases = 100 * options.jobs();
        this.targets = targets;
    }

    Table run() {
        row("2% to 60%", cases(draws::flakyRate, 0));
        row("5%", cases(() -> 0.05, 0));
        row("20%", cases(() -> 0.2, 0));
        row("60%", cases(() -> 0.6, 0));
        row("100%", cases(() -> 1, 0));
        row("20%, and 2% before", cases(() -> 0.2, 0.02));
        row(
                "20%, on the good commit too",
                Stream.generate(() -> new SimulatedRange(0, 0.2, 0))
                        .limit(cases)
                        .toList());
        return table;
    }

    private List<SimulatedRange> cases(DoubleSupplier with, double without) {
        return Stream.generate(() -> new SimulatedRange(draws.between(1, COMMITS + 1), with.getAsDouble(), without))
                .limit(cases)
                .toList();
    }

    private void row(String name, List<SimulatedRange> all) {
        List<SearchResult> ours = all.stream().map(this::bisect).toList();
        Share error = Share.of(ours, SearchResult::wrong);
        targets.atMost("bisect, " + name + ": wrong", 1 - RandomDraws.CONFIDENCE, error);
        for (int reruns = 1; reruns <= MOST_RERUNS; reruns++) {
            int each = reruns;
            List<SearchResult> plain = all.stream().map(one -> halve(one, each)).toList();
            if (Share.of(plain, SearchResult::wrong).part() <= error.part()) {
                table.row(name, error, meanRuns(ours), reruns, meanRuns(plain));
                return;
            }
        }
        table.row(name, error, meanRuns(ours), "none", "-");
    }

    private SearchResult bisect(SimulatedRange truth) {
        Bisection search = Bisection.ofLine(COMMITS + 1);
        int runs = 0;
        for (; runs < MOST_RUNS && !search.isSettled(RandomDraws.CONFIDENCE); runs++) {
            int commit = search.next();
            search.record(commit, draws.happens(truth.rateAt(commit)));
        }
        return new SearchResult(!search.suspects().commits().equals(List.of(truth.culprit)), runs);
    }

    /** A commit is bad at its first failure, and good after so many passes. */
    private SearchResult halve(SimulatedRange truth, int reruns) {
        int good = 0;
        int bad = COMMITS;
        int runs = 0;
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            boolean failed = false;
            for (int run = 0; run < reruns && !failed; run++, runs++) {
                failed = draws.happens(truth.rateAt(middle));
            }
            bad = failed ? middle : bad;
            good = failed ? good : middle;
        }
        return new SearchResult(bad != truth.culprit, runs);
    }

    private static String meanRuns(List<SearchResult> results) {
        return RandomDraws.whole(
                results.stream().mapToInt(SearchResult::runs).average().orElseThrow());
    }
}
