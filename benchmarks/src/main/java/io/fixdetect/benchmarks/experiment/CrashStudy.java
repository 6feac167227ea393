package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.experiment.Crashes;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Failure;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows the crashes of a product with a release a week, beside the rule "a week without a crash". */
final class CrashStudy {
    private static final int KINDS = 100;
    private static final int WEEK = 7;
    private static final int DAYS = 40 * WEEK;
    private static final double SESSIONS = 100_000;
    private static final int NEVER = Integer.MAX_VALUE;

    private enum Days {
        STEADY,
        VARYING,
        BURSTY
    }

    /** A crash with its count on each day, and the first day without its cause. */
    private record SimulatedCrash(int fix, List<Integer> counts) {
        int between(int from, int to) {
            return counts.subList(from, to).stream().mapToInt(count -> count).sum();
        }
    }

    /** A crash with the last days of the periods at which it was called fixed. */
    private record CrashVerdicts(SimulatedCrash kind, List<Integer> verdicts) {
        double delay() {
            return verdicts.stream()
                    .filter(day -> day >= kind.fix)
                    .mapToDouble(day -> day - kind.fix + 1)
                    .findFirst()
                    .orElse(Double.POSITIVE_INFINITY);
        }
    }

    private final RandomDraws draws;
    private final int streams;
    private final Table table = new Table("Crash streams", "stream", "judge", "precision", "recall", "median days");

    CrashStudy(Options options) {
        draws = new RandomDraws(options.seed());
        streams = options.jobs();
    }

    Table run() {
        rows("steady days", Days.STEADY, 1);
        rows("good and bad days", Days.VARYING, 1);
        rows("bursts of days", Days.BURSTY, 1);
        rows("good and bad days, by version only", Days.VARYING, WEEK);
        return table;
    }

    private void rows(String name, Days days, int daysPerPeriod) {
        List<CrashVerdicts> ours = new ArrayList<>();
        List<CrashVerdicts> rule = new ArrayList<>();
        for (int stream = 0; stream < streams; stream++) {
            List<SimulatedCrash> kinds =
                    Stream.generate(() -> kind(days)).limit(KINDS).toList();
            ours.addAll(judge(kinds, daysPerPeriod));
            kinds.forEach(kind -> rule.add(quietWeek(kind, daysPerPeriod)));
        }
        row(name, "fixdetect", ours);
        row(name, "a quiet week", rule);
    }

    private SimulatedCrash kind(Days days) {
        int start = WEEK * draws.between(0, 20);
        int fix = draws.happens(0.4) ? NEVER : start + WEEK * draws.between(1, 11);
        double perDay = draws.logUniform(0.05, 500);
        BitSet hot = draws.hot(DAYS);
        int[] counts = new int[DAYS];
        for (int day = start; day < Math.min(fix, DAYS); day++) {
            double factor =
                    switch (days) {
                        case STEADY -> 1;
                        case VARYING -> draws.exponential();
                        case BURSTY -> RandomDraws.BURSTS.chance(0.01, hot.get(day)) / 0.01;
                    };
            counts[day] = draws.poisson(perDay * factor);
        }
        return new SimulatedCrash(fix, IntStream.of(counts).boxed().toList());
    }

    private static List<CrashVerdicts> judge(List<SimulatedCrash> kinds, int daysPerPeriod) {
        List<CrashPeriod> periods = new ArrayList<>();
        Map<String, Integer> lastDays = new HashMap<>();
        for (int day = 0; day < DAYS; day += daysPerPeriod) {
            List<CrashPeriod.Crash> crashes = new ArrayList<>();
            for (int kind = 0; kind < kinds.size(); kind++) {
                int count = kinds.get(kind).between(day, day + daysPerPeriod);
                if (count > 0) {
                    crashes.add(new CrashPeriod.Crash(Failure.UNKNOWN, Integer.toString(kind), count));
                }
            }
            CrashPeriod period = new CrashPeriod(
                    "v" + day / WEEK, daysPerPeriod == 1 ? "day " + day : "", SESSIONS * daysPerPeriod, crashes);
            periods.add(period);
            lastDays.put(period.name(), day + daysPerPeriod - 1);
        }
        List<CrashVerdicts> judged = new ArrayList<>();
        for (CrashIssue issue : Crashes.of(periods, RandomDraws.CONFIDENCE).issues()) {
            judged.add(new CrashVerdicts(
                    kinds.get(Integer.parseInt(issue.title())),
                    issue.events().stream()
                            .filter(event -> event.state() == State.FIXED)
                            .map(event -> lastDays.getOrDefault(event.build(), NEVER))
                            .toList()));
        }
        return judged;
    }

    private static CrashVerdicts quietWeek(SimulatedCrash kind, int daysPerPeriod) {
        List<Integer> verdicts = new ArrayList<>();
        int quiet = WEEK;
        for (int day = 0; day < DAYS; day += daysPerPeriod) {
            quiet = kind.between(day, day + daysPerPeriod) > 0 ? 0 : quiet + daysPerPeriod;
            if (quiet == WEEK) {
                verdicts.add(day + daysPerPeriod - 1);
            }
        }
        return new CrashVerdicts(kind, verdicts);
    }

    private void row(String stream, String judge, List<CrashVerdicts> all) {
        List<Boolean> verdicts = all.stream()
                .flatMap(one -> one.verdicts.stream().map(day -> day >= one.kind.fix))
                .toList();
        List<Double> delays = all.stream()
                .filter(one -> one.kind.fix != NEVER && one.kind.between(0, DAYS) >= 3)
                .map(CrashVerdicts::delay)
                .sorted()
                .toList();
        table.row(
                stream,
                judge,
                Share.of(verdicts, right -> right),
                Share.of(delays, Double::isFinite),
                RandomDraws.whole(delays.get(delays.size() / 2)));
    }
}
