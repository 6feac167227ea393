package io.fixdetect.benchmarks.gate;

import static java.util.Objects.requireNonNull;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.gate.rerun.RerunLoop;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Scores the gate and the usual rules on the pull requests of simulated teams. */
final class TeamStudy {
    static final Gate GATE = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED));

    private static final int MAIN_BUILDS = 300;

    /** Every rule may first learn from so many builds, which are about 50 of the main branch. */
    private static final int UNSCORED_BUILDS = 400;

    private final Options options;
    private final Targets targets;
    private final PrintStream out;
    private final Calibration calibration = new Calibration();
    private final Calibration calibrationWithReruns = new Calibration();

    TeamStudy(Options options, Targets targets, PrintStream out) {
        this.options = options;
        this.targets = targets;
        this.out = out;
    }

    void run() throws IOException {
        for (Mix mix : Mix.NAMED) {
            run(mix.name(), unused -> mix);
        }
        run("drawn for each team", Mix::drawn);
        out.println(Calibration.table(calibration, calibrationWithReruns));
        Share caused = calibration.near(0.9).plus(calibrationWithReruns.near(0.9));
        targets.check(
                "failures given about 90% that were the change's",
                "85 to 95%", caused, caused.value() >= 0.85 && caused.value() <= 0.95);
    }

    private void run(String name, Function<SplittableRandom, Mix> mixes) throws IOException {
        Map<UsualRule.Kind, Score> usual = new LinkedHashMap<>();
        Score plain = new Score();
        Score rerunning = new Score();
        Score wholeSuite = new Score();
        SplittableRandom seeds = new SplittableRandom(31 * options.seed() + name.hashCode());
        for (int team = 0; team < options.jobs(); team++) {
            List<Push> pushes = Team.simulate(mixes.apply(seeds), MAIN_BUILDS, seeds.nextLong());
            UsualRule.ALL.forEach(rule -> score(rule, pushes, usual.computeIfAbsent(rule, unused -> new Score())));
            pushes.stream()
                    .filter(TeamStudy::isScored)
                    .forEach(push -> wholeSuite.add(push, true, push.retriesOfWholeSuite(UsualRule.RETRIES), 0));
            scoreGate(pushes, false, plain, calibration);
            scoreGate(pushes, true, rerunning, calibrationWithReruns);
        }
        Table table = new Table(
                "Mix: " + name,
                "rule",
                "breaks let through",
                "new flakes let through",
                "clean changes blocked",
                "reruns per clean change");
        usual.forEach((rule, score) -> row(table, rule.name(), score));
        row(table, "fixdetect, without reruns", plain);
        row(table, "fixdetect, with reruns", rerunning);
        out.println(table);
        checkWithReruns(
                name + ", with reruns: ", rerunning, requireNonNull(usual.get(UsualRule.THREE_RETRIES)), wholeSuite);
        checkWithoutReruns(name + ", without reruns: ", plain, usual);
    }

    private static boolean isScored(Push push) {
        return push.kind() != Push.Kind.MAIN && push.facts().order() > UNSCORED_BUILDS;
    }

    static void score(UsualRule.Kind kind, List<Push> pushes, Score score) {
        UsualRule rule = new UsualRule(kind);
        for (Push push : pushes) {
            Build build = push.build(kind.retries());
            boolean passes = rule.blockers(build, push.kind() == Push.Kind.MAIN).isEmpty();
            if (isScored(push)) {
                score.add(
                        push,
                        passes,
                        build.reports().get(0).runs().stream()
                                .mapToInt(run -> run.attempts().size() - 1)
                                .sum(),
                        0);
            }
        }
    }

    static void scoreGate(List<Push> pushes, boolean reruns, Score score, Calibration given) throws IOException {
        FixDetector detector = FixDetector.inMemory();
        for (Push push : pushes) {
            SimulatedRunner runner = new SimulatedRunner(push);
            BuildReview review = detector.record(
                    reruns
                            ? RerunLoop.settle(push.build(0), detector.judge(), runner)
                                    .build()
                            : push.build(0));
            if (isScored(push)) {
                score.add(push, GATE.passes(review), runner.ofFailedTests(), runner.ofChangedTests());
                review.findings()
                        .forEach(finding -> given.add(
                                finding.evidence().probability(), push.caused().contains(finding.test())));
            }
        }
    }

    private static void row(Table table, String rule, Score score) {
        table.row(
                rule,
                score.letThrough(Push.Kind.BREAK),
                score.letThrough(Push.Kind.PLAIN_NEW_FLAKE, Push.Kind.OTHER_NEW_FLAKE),
                score.stopped(Push.Kind.CLEAN),
                Table.decimal(score.reruns())
                        + (score.extraRuns() > 0
                                ? ", and " + Table.decimal(score.extraRuns()) + " of changed tests"
                                : ""));
    }

    private void checkWithReruns(String name, Score ours, Score retries, Score wholeSuite) {
        Share breaks = ours.letThrough(Push.Kind.BREAK);
        targets.check(name + "breaks let through", "at most 0.5%", breaks, breaks.value() <= 0.005);
        targets.atMost(name + "clean changes blocked", 0.01, ours.stopped(Push.Kind.CLEAN));
        targets.atLeast(
                name + "frequent flakes in changed tests stopped", 0.7, ours.stopped(Push.Kind.PLAIN_NEW_FLAKE));
        double all = ours.reruns() + ours.extraRuns();
        targets.check(
                name + "all runs, against retries of the suite",
                "under " + Table.decimal(wholeSuite.reruns()),
                Table.decimal(all),
                all < wholeSuite.reruns());
        targets.check(
                name + "reruns, against retries of failed tests",
                "at most " + Table.decimal(2 * retries.reruns()),
                Table.decimal(ours.reruns()),
                ours.reruns() <= 2 * retries.reruns());
    }

    private void checkWithoutReruns(String name, Score ours, Map<UsualRule.Kind, Score> usual) {
        List<String> better = usual.entrySet().stream()
                .filter(rule -> rule.getValue().isBetterOnBothThan(ours))
                .map(rule -> rule.getKey().name())
                .toList();
        targets.check(
                name + "rules that are better on both",
                "none",
                better.isEmpty() ? "none" : String.join("; ", better),
                better.isEmpty());
        double ratio = ours.letThrough(Push.Kind.BREAK).value()
                / requireNonNull(usual.get(UsualRule.HUNDRED_BUILDS))
                        .letThrough(Push.Kind.BREAK)
                        .value();
        targets.check(
                name + "breaks, against the 100-builds rule", "at most 0.333", Table.decimal(ratio), ratio <= 1 / 3.0);
    }
}
