package io.fixdetect.cli.polluters;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.Result;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds out, in fresh JVMs, whether a test fails because of another. It tries the tests that the agent flagged, by rank, then each
 * of the victim's class, then the whole suite in two orders and each class alone, which it narrows down by halving.
 */
final class VictimSearch {
    private static final int FIRST_RUNS_ALONE = 2;
    private static final int MOST_CLEANERS_TRIED = 20;
    private static final int MOST_PATHS = 5;

    /**
     * How hard to look.
     *
     * @param repeats how often the victim must pass alone, and fail after its polluter
     * @param mostJvms after how many the search for a polluter ends
     */
    record SearchLimits(int repeats, int mostJvms) {}

    private final TestJvm jvm;
    private final String victim;
    private final SearchLimits limits;
    private final Consumer<String> news;
    private Failure failure = Failure.UNKNOWN;

    VictimSearch(TestJvm jvm, String victim, SearchLimits limits, Consumer<String> news) {
        this.jvm = jvm;
        this.victim = victim;
        this.limits = limits;
        this.news = news;
    }

    /** The command is made from the tests to run, in order. */
    VictimResult run(List<String> classes, Function<List<String>, String> command) throws IOException {
        JvmResults alone = jvm.run(List.of(victim));
        if (alone.resultOf(victim) == Result.SKIPPED) {
            throw new InputException(
                    victim,
                    "did not run"
                            + alone.problem()
                                    .map(why -> ": its JVM " + why)
                                    .orElse("; write an enabled test as pkg.Class#method"));
        }
        alone.failureOf(victim).ifPresent(own -> failure = own);
        int failed = (alone.resultOf(victim) == Result.FAILED ? 1 : 0) + failures(List.of(), FIRST_RUNS_ALONE - 1);
        if (failed == FIRST_RUNS_ALONE) {
            // A flake often fails twice in a row.
            return withoutOthers(failed + failures(List.of(), limits.repeats), FIRST_RUNS_ALONE + limits.repeats);
        }
        if (failed > 0) {
            return withoutOthers(failed, FIRST_RUNS_ALONE);
        }
        news.accept("it passes alone; running the suite under the agent");
        FlaggedTests flaggedTests = FlaggedTests.of(jvm.scan(classes));
        Optional<List<String>> polluters = search(flaggedTests);
        // Whatever outlives a JVM, such as a file, shows here too.
        int later = failures(List.of(), limits.repeats);
        if (later > 0) {
            return withoutOthers(later, limits.repeats + FIRST_RUNS_ALONE);
        }
        if (polluters.isEmpty()) {
            return verdict(
                    VictimResult.Verdict.NOT_REPRODUCED,
                    "passed in every order that was tried" + (isSpent() ? "; see --max-runs" : ""));
        }
        int again = failures(polluters.get(), limits.repeats);
        if (again < limits.repeats) {
            return verdict(
                    VictimResult.Verdict.FLAKY,
                    "passes alone, but failed only " + (again + 1) + " of " + (limits.repeats + 1) + " times after "
                            + String.join(" and ", polluters.get()));
        }
        return explain(polluters.get(), flaggedTests, command);
    }

    private VictimResult withoutOthers(int failed, int runs) {
        return failed == runs
                ? verdict(
                        VictimResult.Verdict.FAILS_ALONE,
                        "fails by itself: it is broken, or needs what another test leaves behind")
                : verdict(
                        VictimResult.Verdict.FLAKY,
                        "failed " + failed + " of " + runs
                                + " times by itself: it is flaky in any order, or a test has left something outside its JVM");
    }

    private VictimResult verdict(VictimResult.Verdict verdict, String detail) {
        return new VictimResult(new TestId(victim), verdict, detail, Optional.empty(), failure, jvm.started());
    }

    private Optional<List<String>> search(FlaggedTests flaggedTests) throws IOException {
        List<String> others = flaggedTests.suite().stream()
                .filter(test -> !test.equals(victim))
                .toList();
        List<String> reversed = new ArrayList<>(others);
        Collections.reverse(reversed);
        Set<List<String>> orders = new LinkedHashSet<>();
        // Many flagged tests must not use up the runs before the whole suite has had its turn.
        Stream.concat(flaggedTests.flagged(victim).stream(), flaggedTests.inClassOf(victim).stream())
                .filter(test -> !test.equals(victim))
                .distinct()
                .limit(limits.mostJvms / 2)
                .forEach(test -> orders.add(List.of(test)));
        orders.add(others.subList(0, Math.max(0, flaggedTests.suite().indexOf(victim))));
        orders.addAll(List.of(others, reversed));
        orders.addAll(others.stream()
                .collect(Collectors.groupingBy(test -> new TestId(test).className(), TreeMap::new, Collectors.toList()))
                .values());
        orders.remove(List.of());
        news.accept("trying up to " + Words.count(orders.size(), "order") + ", "
                + Words.count(flaggedTests.flagged(victim).size(), "flagged test") + " first");
        for (List<String> order : orders) {
            if (!isSpent() && failsAfter(order)) {
                return Optional.of(narrow(order));
            }
        }
        return Optional.empty();
    }

    private boolean isSpent() {
        return jvm.started() >= limits.mostJvms;
    }

    /** Finds the last test that it takes, keeps that, and looks among the earlier ones again if it is not enough. */
    private List<String> narrow(List<String> order) throws IOException {
        List<String> needed = new ArrayList<>();
        for (List<String> rest = order; ; ) {
            int passes = 0;
            int fails = rest.size();
            while (fails - passes > 1) {
                int middle = (passes + fails) / 2;
                if (failsAfter(join(rest.subList(0, middle), needed))) {
                    fails = middle;
                } else {
                    passes = middle;
                }
            }
            needed.add(0, rest.get(fails - 1));
            rest = rest.subList(0, fails - 1);
            if (rest.isEmpty() || isSpent() || failsAfter(needed)) {
                return needed;
            }
        }
    }

    private VictimResult explain(
            List<String> polluters, FlaggedTests flaggedTests, Function<List<String>, String> command)
            throws IOException {
        Failure afterPolluter = failure;
        List<StateChanges.Difference> changes = likeliestChanges(polluters, flaggedTests).stream()
                .sorted(flaggedTests.likeliestFirst(victim))
                .toList();
        Pollution pollution = new Pollution(
                new TestId(victim),
                polluters.stream().map(TestId::new).toList(),
                changes.stream().anyMatch(change -> flaggedTests.mayExplain(change, victim))
                        ? pathsOf(changes)
                        : List.of(),
                cleaner(polluters, flaggedTests, changes).map(TestId::new),
                command.apply(join(polluters, List.of(victim))));
        return new VictimResult(
                pollution.victim(),
                VictimResult.Verdict.VICTIM,
                "",
                Optional.of(pollution),
                afterPolluter,
                jvm.started());
    }

    /** A root whose changes look harmless is named by only one of them, so that it leaves room for others. */
    private static List<String> pathsOf(List<StateChanges.Difference> changes) {
        Set<String> named = new HashSet<>();
        return changes.stream()
                .filter(change -> named.add(change.root())
                        || ChangeKind.named(change.kind()).mayHarm())
                .map(StateChanges.Difference::path)
                .distinct()
                .limit(MOST_PATHS)
                .toList();
    }

    /**
     * Run first, the victim loads just the classes whose state can reach it. Of what the polluters then change, whatever
     * they also change within the whole suite is their own doing, and not what any test would do on first use.
     */
    private List<StateChanges.Difference> likeliestChanges(List<String> polluters, FlaggedTests flaggedTests)
            throws IOException {
        List<StateChanges.Difference> inSuite = flaggedTests.changesOf(polluters);
        Set<String> roots = inSuite.stream().map(StateChanges.Difference::root).collect(Collectors.toSet());
        List<StateChanges.Difference> changes =
                new ArrayList<>(FlaggedTests.of(jvm.watch(join(List.of(victim), polluters), false))
                        .changesOf(polluters));
        if (changes.stream()
                .anyMatch(change -> roots.contains(change.root())
                        && ChangeKind.named(change.kind()).mayHarm())) {
            changes.sort(Comparator.comparing(change -> !roots.contains(change.root())));
            return changes;
        }
        changes.addAll(inSuite);
        return changes.isEmpty() ? FlaggedTests.of(jvm.watch(polluters, true)).changesOf(polluters) : changes;
    }

    private Optional<String> cleaner(
            List<String> polluters, FlaggedTests flaggedTests, List<StateChanges.Difference> changes)
            throws IOException {
        List<String> ownClass = flaggedTests.inClassOf(polluters.get(polluters.size() - 1));
        // Another class in between would make the victim's run its set-up again, which may be what cleans.
        Predicate<String> fits = test -> !ownClass.contains(victim) || ownClass.contains(test);
        for (String test : Stream.of(flaggedTests.touching(changes), ownClass, flaggedTests.inClassOf(victim))
                .flatMap(List::stream)
                .filter(test -> fits.test(test) && !test.equals(victim) && !polluters.contains(test))
                .distinct()
                .limit(MOST_CLEANERS_TRIED)
                .toList()) {
            List<String> order = join(polluters, List.of(test, victim));
            JvmResults results = jvm.run(order);
            if (results.resultOf(victim) == Result.PASSED
                    && results.order().equals(order)
                    && !failsAfter(join(polluters, List.of(test)))) {
                return Optional.of(test);
            }
        }
        return Optional.empty();
    }

    private int failures(List<String> before, int runs) throws IOException {
        int failed = 0;
        for (int run = 0; run < runs; run++) {
            failed += failsAfter(before) ? 1 : 0;
        }
        return failed;
    }

    private boolean failsAfter(List<String> before) throws IOException {
        JvmResults results = jvm.run(join(before, List.of(victim)));
        // A set-up that fails only because it is run twice in one JVM is the search's own doing.
        boolean setUpTwice = !results.order().contains(victim)
                && before.stream().anyMatch(test -> test.startsWith(new TestId(victim).className() + "#"));
        Optional<Failure> own = setUpTwice ? Optional.empty() : results.failureOf(victim);
        own.ifPresent(latest -> failure = latest);
        return own.isPresent();
    }

    private static List<String> join(List<String> first, List<String> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
