package io.fixdetect.benchmarks.causal;

import io.fixdetect.benchmarks.causal.Defects4j.Labelled;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** A made-up history of one project, in which each of its real bugs fails its real tests for a while. */
final class BugHistory {
    private static final int LEAST_BUILDS = 300;
    private static final int BUILDS_PER_BUG = 4;
    private static final double FLAKY = 0.4;
    private static final double START_WITH_ANOTHER = 0.25;
    private static final double NEVER_FIXED = 0.15;

    private static final Failure INFRASTRUCTURE = new Failure("java.net.ConnectException", "Connection refused", "");

    /**
     * What else goes on.
     *
     * @param shows the chance that a test fails when its bug fires
     * @param byItself whether each test of a flaky bug fails by itself, rather than all at once
     * @param runs the chance that a test runs in a build
     * @param outages the chance of a build in which some share of all tests cannot connect
     */
    record Noise(String name, double shows, boolean byItself, double runs, double outages) {}

    private record Bug(List<Labelled> failures, int start, int end, double rate) {}

    private final Noise noise;
    private final SplittableRandom random;
    private final int builds;
    private final List<Bug> bugs = new ArrayList<>();
    private final Set<String> tests = new LinkedHashSet<>();
    private final Set<Labelled> seen = new LinkedHashSet<>();

    BugHistory(List<Labelled> failures, Noise noise, SplittableRandom random) {
        this.noise = noise;
        this.random = random;
        Map<String, List<Labelled>> byBug = Defects4j.by(Labelled::bug, failures);
        builds = Math.max(LEAST_BUILDS, BUILDS_PER_BUG * byBug.size());
        byBug.values().forEach(own -> bugs.add(draw(own)));
        failures.forEach(failure -> tests.add(failure.test()));
    }

    private Bug draw(List<Labelled> failures) {
        int start = !bugs.isEmpty() && random.nextDouble() < START_WITH_ANOTHER
                ? bugs.get(random.nextInt(bugs.size())).start
                : random.nextInt(builds - 50);
        boolean flaky = random.nextDouble() < FLAKY;
        int life = (int) (flaky ? random.nextDouble(40, 200) : logUniform(2, 40));
        int end = random.nextDouble() < NEVER_FIXED ? builds : start + life;
        return new Bug(failures, start, end, flaky ? logUniform(0.1, 0.6) : 1);
    }

    private double logUniform(double from, double to) {
        return Math.exp(random.nextDouble(Math.log(from), Math.log(to)));
    }

    int builds() {
        return builds;
    }

    /** The failures that the builds so far have shown. */
    Set<Labelled> seen() {
        return seen;
    }

    /** Of two bugs that fail one test, only one shows. */
    Build build(int number) {
        Map<String, Labelled> failing = new LinkedHashMap<>();
        for (Bug bug : bugs) {
            if (number >= bug.start && number < bug.end && (noise.byItself || random.nextDouble() < bug.rate)) {
                bug.failures.stream()
                        .filter(failure -> random.nextDouble() < noise.shows * (noise.byItself ? bug.rate : 1))
                        .forEach(failure -> failing.putIfAbsent(failure.test(), failure));
            }
        }
        double down = random.nextDouble() < noise.outages ? random.nextDouble(0.3, 1) : 0;
        List<TestRun> runs = new ArrayList<>();
        for (String test : tests) {
            Labelled failure = failing.get(test);
            if (random.nextDouble() >= noise.runs) {
                continue;
            }
            if (random.nextDouble() < down) {
                runs.add(TestRun.of(test, Attempt.failed(INFRASTRUCTURE)));
            } else if (failure != null) {
                seen.add(failure);
                runs.add(failure.run());
            } else {
                runs.add(TestRun.of(test, Attempt.PASSED));
            }
        }
        return Build.builder(Integer.toString(number), number)
                .report(Report.of(runs))
                .build();
    }
}
