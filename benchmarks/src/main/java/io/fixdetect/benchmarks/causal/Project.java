package io.fixdetect.benchmarks.causal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.fixdetect.benchmarks.simulation.Bursts;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** A simulated project: commits that change methods, bugs that some of them bring, and the runs of the bugs' tests. */
final class Project {
    static final int BUILDS = 450;

    private static final double ANOTHER_METHOD = 0.65;
    private static final double RUNS_WHEN_NOISY = 0.8;
    private static final double BACKGROUND_WHEN_NOISY = 0.005;
    private static final Bursts BURSTS = new Bursts(7, 0.25, 0.9);

    /** A commit. Its subject is its name, since its id differs between the simulation and Git. */
    record SimulatedCommit(String name, int build, Set<Method> methods) {
        Commit commit() {
            List<Commit.File> files = new ArrayList<>();
            methods.stream()
                    .collect(groupingBy(Method::path, LinkedHashMap::new, mapping(Method::name, toList())))
                    .forEach((path, names) -> files.add(new Commit.File(path, names)));
            return new Commit(name, name, "", files);
        }
    }

    /** A bug with its commits, and the builds in which its test ran and failed. */
    record BugRuns(
            Bug bug, Optional<SimulatedCommit> guilty, Optional<SimulatedCommit> fix, BitSet ran, BitSet failed) {}

    private final List<List<SimulatedCommit>> changes = new ArrayList<>();
    private final List<BugRuns> cases = new ArrayList<>();
    private final SplittableRandom random;

    Project(Scenario scenario, SplittableRandom random) {
        this.random = random;
        for (int build = 0; build < BUILDS; build++) {
            List<SimulatedCommit> own = new ArrayList<>();
            for (int left = random.nextInt(scenario.mostCommitsPerBuild()); left >= 0; left--) {
                Set<Method> methods = new LinkedHashSet<>();
                do {
                    methods.add(Method.changed(random));
                } while (random.nextDouble() < ANOTHER_METHOD);
                own.add(new SimulatedCommit("change " + build + "." + own.size(), build, methods));
            }
            changes.add(own);
        }
        random.ints(0, Method.TYPES)
                .distinct()
                .limit(scenario.bugs())
                .boxed()
                .toList()
                .forEach(type -> add(Bug.draw(type, random), scenario.noisy()));
    }

    private void add(Bug bug, boolean noisy) {
        BitSet ran = new BitSet();
        BitSet failed = new BitSet();
        BitSet hot = BURSTS.hotBuilds(BUILDS, random);
        for (int build = 0; build < BUILDS; build++) {
            double rate = noisy && bug.isFlaky() ? BURSTS.chance(bug.rate(), hot.get(build)) : bug.rate();
            boolean fires = build >= bug.start() && build < bug.fix() && random.nextDouble() < rate;
            ran.set(build, !noisy || random.nextDouble() < RUNS_WHEN_NOISY);
            failed.set(build, ran.get(build) && (fires || (noisy && random.nextDouble() < BACKGROUND_WHEN_NOISY)));
        }
        cases.add(new BugRuns(
                bug, alsoChange(bug.start(), bug.faulty()), alsoChange(bug.fix(), bug.faulty()), ran, failed));
    }

    /** One of the build's commits changes the method too. */
    private Optional<SimulatedCommit> alsoChange(int build, Method method) {
        if (build < 0 || build >= BUILDS) {
            return Optional.empty();
        }
        SimulatedCommit change =
                changes.get(build).get(random.nextInt(changes.get(build).size()));
        change.methods.add(method);
        return Optional.of(change);
    }

    List<SimulatedCommit> changesIn(int build) {
        return changes.get(build);
    }

    /** Those whose bug showed at least three times. */
    List<BugRuns> cases() {
        return cases.stream()
                .filter(one -> one.failed
                                .get(Math.max(0, one.bug.start()), one.bug.fix())
                                .cardinality()
                        >= 3)
                .toList();
    }

    /** With nothing of its changes. */
    Build.Builder results(int number) {
        List<TestRun> runs = cases.stream()
                .filter(one -> one.ran.get(number))
                .map(one -> TestRun.of(
                        one.bug.test(), one.failed.get(number) ? Attempt.failed(one.bug.failure()) : Attempt.PASSED))
                .toList();
        return Build.builder(Integer.toString(number), number).report(Report.of(runs));
    }

    Build build(int number) {
        return results(number)
                .commits(changes.get(number).stream()
                        .map(SimulatedCommit::commit)
                        .toList())
                .build();
    }
}
