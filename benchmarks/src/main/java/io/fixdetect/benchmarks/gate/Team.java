package io.fixdetect.benchmarks.gate;

import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Simulates a main branch and five times as many pull requests. Flakes come and go, and the main branch is sometimes
 * broken. What is merged does not depend on any rule, so all rules are scored on the same builds.
 */
final class Team {
    private static final int PULL_REQUESTS_PER_MAIN_BUILD = 5;
    private static final double LOWEST_RATE = 0.003;

    /** The chances in each main build that a flake gives way to another, and that a break is repaired. */
    private static final double FLAKE_ENDS = 1 / 400.0;

    private static final double BREAK_ENDS = 1 / 3.0;

    private static final double REPAIRED_IN_THE_SAME_FILES = 0.7;
    private static final double PUSHED_AGAIN = 0.3;
    private static final double EDITS_A_TEST = 0.25;
    private static final double ADDS_A_TEST = 0.15;
    private static final List<Double> NEW_FLAKE_RATES = List.of(0.05, 0.1, 0.2, 0.3, 0.5);

    private record Break(TestId test, Failure failure, List<String> files) {}

    /** What one commit of the main branch has. */
    private record Code(String commit, Map<TestId, Flake> flakes, List<Break> breaks) {}

    /** A pull request, with the fault that it brings, if any. */
    private record Request(
            Code base, List<String> files, List<TestId> added, Push.Kind kind, Map<TestId, Push.Fault> brought) {}

    private final Mix mix;
    private final SplittableRandom random;
    private final Codebase code;
    private final List<Code> main = new ArrayList<>();
    private final List<Push> pushes = new ArrayList<>();
    private int names;

    private Team(Mix mix, long seed) {
        this.mix = mix;
        random = new SplittableRandom(seed);
        code = new Codebase(mix.tests());
    }

    static List<Push> simulate(Mix mix, int mainBuilds, long seed) {
        Team team = new Team(mix, seed);
        for (int build = 0; build < mainBuilds; build++) {
            team.buildMain();
            IntStream.range(0, PULL_REQUESTS_PER_MAIN_BUILD).forEach(unused -> team.buildPullRequest());
        }
        return team.pushes;
    }

    private void buildMain() {
        Code before = main.isEmpty() ? new Code("first", Map.of(), List.of()) : main.get(main.size() - 1);
        Map<TestId, Flake> flakes = new TreeMap<>(before.flakes);
        flakes.values().removeIf(unused -> chance(FLAKE_ENDS));
        while (flakes.size() < mix.flakes()) {
            flakes.computeIfAbsent(code.anyTest(random), this::newFlake);
        }
        List<Break> breaks = new ArrayList<>(before.breaks);
        List<String> files = cleanChange();
        if (!breaks.isEmpty() && chance(BREAK_ENDS)) {
            List<String> broke = breaks.remove(0).files;
            files = chance(REPAIRED_IN_THE_SAME_FILES) ? broke : files;
        } else if (chance(mix.mainBreaks())) {
            breaks.add(newBreak(flakes));
            files = breaks.get(breaks.size() - 1).files;
        }
        Code now = new Code("main" + main.size(), flakes, breaks);
        main.add(now);
        push(
                start().branch("main").commit(now.commit).parents(List.of(before.commit)),
                new Request(now, files, List.of(), Push.Kind.MAIN, Map.of()));
    }

    private Flake newFlake(TestId test) {
        double kind = random.nextDouble();
        return new Flake(
                kind < mix.bursty()
                        ? Flake.Kind.BURSTY
                        : kind < mix.bursty() + mix.retryProof() ? Flake.Kind.RETRY_PROOF : Flake.Kind.STEADY,
                LOWEST_RATE * Math.pow(mix.highestRate() / LOWEST_RATE, random.nextDouble()),
                Codebase.timeoutOf(test, names++));
    }

    private List<String> cleanChange() {
        List<String> files = code.anySources(random);
        if (chance(EDITS_A_TEST)) {
            files.add(Codebase.testFile(code.anyTest(random)));
        }
        return files;
    }

    private Break newBreak(Map<TestId, Flake> flakes) {
        TestId test = chance(mix.inFlakyTest())
                ? List.copyOf(flakes.keySet()).get(random.nextInt(flakes.size()))
                : code.anyTest(random);
        List<String> files = cleanChange();
        if (chance(mix.touched())) {
            files.add(random.nextBoolean() ? Codebase.testFile(test) : Codebase.subjectFile(test));
        }
        Flake flake = flakes.get(test);
        return new Break(
                test, flake != null && chance(mix.sameSymptom()) ? flake.failure : Codebase.assertionOf(test), files);
    }

    /** A pull request that breaks a test is pushed again, perhaps first without the repair. */
    private void buildPullRequest() {
        int age = 0;
        while (age < main.size() - 1 && random.nextBoolean()) {
            age++;
        }
        Request request = newRequest(main.get(main.size() - 1 - age));
        String branch = "PR-" + names++;
        do {
            push(branch, request);
        } while (chance(PUSHED_AGAIN));
        if (request.kind == Push.Kind.BREAK) {
            push(branch, new Request(request.base, request.files, request.added, Push.Kind.CLEAN, Map.of()));
        }
    }

    private Request newRequest(Code base) {
        double kind = random.nextDouble();
        if (kind < mix.breaks()) {
            Break broken = newBreak(base.flakes);
            return new Request(
                    base,
                    broken.files,
                    List.of(),
                    Push.Kind.BREAK,
                    Map.of(broken.test, new Push.Fault(broken.failure, 1, 0)));
        }
        List<String> files = cleanChange();
        if (kind < mix.breaks() + mix.newFlakes()) {
            return withNewFlake(base, files);
        }
        return new Request(
                base, files, chance(ADDS_A_TEST) ? List.of(addTest(files)) : List.of(), Push.Kind.CLEAN, Map.of());
    }

    /** Three in five are in a new test, one in an edited test, and one in a test that the change leaves alone. */
    private Request withNewFlake(Code base, List<String> files) {
        int place = random.nextInt(5);
        TestId test = place < 3 ? addTest(files) : code.anyTest(random);
        if (place == 3) {
            files.add(Codebase.testFile(test));
        }
        double rate = NEW_FLAKE_RATES.get(random.nextInt(NEW_FLAKE_RATES.size()));
        return new Request(
                base,
                files,
                place < 3 ? List.of(test) : List.of(),
                place < 4 && rate >= 0.2 ? Push.Kind.PLAIN_NEW_FLAKE : Push.Kind.OTHER_NEW_FLAKE,
                Map.of(test, new Push.Fault(Codebase.timeoutOf(test, names++), rate, 0)));
    }

    private TestId addTest(List<String> files) {
        TestId test = TestId.of(code.anyTest(random).className(), "added" + Codebase.word(names++));
        files.add(Codebase.testFile(test));
        return test;
    }

    private Build.Builder start() {
        return Build.builder(Integer.toString(pushes.size() + 1), pushes.size() + 1L);
    }

    private void push(String branch, Request request) {
        push(start().branch(branch).commit(pushes.size() + "-side").base(request.base.commit), request);
    }

    private void push(Build.Builder build, Request request) {
        Map<TestId, List<Push.Fault>> faults = new TreeMap<>();
        BiConsumer<TestId, Push.Fault> add = (test, fault) ->
                faults.computeIfAbsent(test, unused -> new ArrayList<>()).add(fault);
        request.brought.forEach(add);
        request.base.breaks.forEach(broken -> add.accept(broken.test, new Push.Fault(broken.failure, 1, 1)));
        request.base.flakes.forEach((test, flake) -> add.accept(test, faultOf(flake)));
        pushes.add(new Push(
                build.changedFiles(request.files).build(),
                request.kind,
                request.added.isEmpty()
                        ? code.tests
                        : Stream.concat(code.tests.stream(), request.added.stream())
                                .toList(),
                faults,
                request.brought.keySet(),
                random.nextLong()));
    }

    private Push.Fault faultOf(Flake flake) {
        double rate = flake.nextRate(random);
        if (flake.kind != Flake.Kind.RETRY_PROOF) {
            return new Push.Fault(flake.failure, rate, rate);
        }
        boolean strikes = chance(rate);
        return new Push.Fault(flake.failure, strikes ? 1 : 0, strikes && chance(mix.baseFailsToo()) ? 1 : 0);
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
