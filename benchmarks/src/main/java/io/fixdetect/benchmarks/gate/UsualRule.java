package io.fixdetect.benchmarks.gate;

import io.fixdetect.model.Build;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A rule that goes by the test alone, and remembers how each has fared lately. It is given the builds in order. */
final class UsualRule {
    static final int RETRIES = 3;
    private static final int LATELY = 100;

    /** Makes a rule for one history. It is given the builds as they ran with so many retries. */
    record Kind(String name, int retries, boolean anyBranch, Predicate<List<Result>> excuses) {}

    static final Kind NO_RETRIES = new Kind("no retries", 0, false, results -> false);
    static final Kind THREE_RETRIES = new Kind("up to 3 retries", RETRIES, false, results -> false);
    static final Kind HUNDRED_BUILDS =
            new Kind("failed in the last 100 builds of main", 0, false, UsualRule::anyFailed);

    static final List<Kind> ALL = List.of(
            NO_RETRIES,
            THREE_RETRIES,
            HUNDRED_BUILDS,
            new Kind("failed in the last 100 builds of any branch", 0, true, UsualRule::anyFailed),
            new Kind("Chromium's, without retries", 0, false, UsualRule::isExonerated),
            new Kind("Chromium's, with up to 3 retries", RETRIES, true, UsualRule::isExonerated));

    private final Kind kind;

    /** Of the tests that have failed lately, oldest first. */
    private final Map<TestId, List<Result>> results = new HashMap<>();

    UsualRule(Kind kind) {
        this.kind = kind;
    }

    private static boolean anyFailed(List<Result> results) {
        return results.contains(Result.FAILED);
    }

    /** Two flaky results in the last 100, or six failures in the last 10. A failure between two passes is a flaky one too. */
    private static boolean isExonerated(List<Result> results) {
        long flaky = IntStream.range(0, results.size())
                .filter(i -> results.get(i) == Result.FLAKY || isLoneFailure(results, i))
                .count();
        return flaky >= 2
                || Collections.frequency(
                                results.subList(Math.max(0, results.size() - 10), results.size()), Result.FAILED)
                        >= 6;
    }

    private static boolean isLoneFailure(List<Result> results, int index) {
        return results.get(index) == Result.FAILED
                && (index == 0 || results.get(index - 1) != Result.FAILED)
                && index + 1 < results.size()
                && results.get(index + 1) != Result.FAILED;
    }

    /** Takes in the next build, and returns the failed tests that stop it. */
    Set<TestId> blockers(Build build, boolean main) {
        Map<TestId, Result> now = new HashMap<>();
        build.reports().forEach(report -> report.runs().forEach(run -> now.put(run.test(), run.result())));
        Set<TestId> blockers = now.keySet().stream()
                .filter(test ->
                        now.get(test) == Result.FAILED && !kind.excuses.test(results.getOrDefault(test, List.of())))
                .collect(Collectors.toSet());
        if (main || kind.anyBranch) {
            now.forEach((test, result) -> {
                if (result == Result.FAILED || result == Result.FLAKY) {
                    results.computeIfAbsent(test, unused -> new ArrayList<>());
                }
            });
            results.forEach((test, own) -> {
                own.add(now.getOrDefault(test, Result.SKIPPED));
                own.subList(0, Math.max(0, own.size() - LATELY)).clear();
            });
        }
        return blockers;
    }
}
