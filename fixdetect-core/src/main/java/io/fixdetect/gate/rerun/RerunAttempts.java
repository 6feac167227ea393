package io.fixdetect.gate.rerun;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptoms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The attempts of one test. A rerun lacks the tests that ran before it in the build, and that can change its outcome
 * with no flakiness at all. Once the test runs with those again, an outcome that it has only had alone does not count.
 */
final class RerunAttempts {
    /** The tests that it is rerun with. */
    enum Scope {
        ALONE,
        /** It may need what another test of its class sets up. */
        CLASS,
        /** It may fail by what any other test leaves behind. */
        SUITE
    }

    private static final String PASSED = "";

    private final TestRun first;
    private final List<Attempt> alone = new ArrayList<>();
    private final List<Attempt> withOthers = new ArrayList<>();
    private Scope scope = Scope.ALONE;

    RerunAttempts(TestRun first) {
        this.first = first;
    }

    Scope scope() {
        return scope;
    }

    void widen(Scope wider) {
        scope = wider;
    }

    boolean awaitsOthers() {
        return scope != Scope.ALONE && withOthers.isEmpty();
    }

    void add(List<Attempt> outcome) {
        (scope == Scope.ALONE ? alone : withOthers).addAll(outcome);
    }

    /** Until a run with the others has given a result, the doubt goes against the change. */
    List<Attempt> counted() {
        Set<String> usual = outcomesOf(withOthers);
        boolean allCount = scope == Scope.ALONE || (scope == Scope.CLASS && usual.isEmpty());
        usual.addAll(outcomesOf(first.attempts()));
        return Stream.of(
                        first.attempts().stream(),
                        alone.stream().filter(one -> allCount || usual.containsAll(outcomesOf(List.of(one)))),
                        withOthers.stream())
                .flatMap(attempts -> attempts)
                .toList();
    }

    int reruns() {
        return counted().size() - first.attempts().size();
    }

    /** Its passes that do not count. */
    int passedOnlyAlone() {
        return scope == Scope.SUITE ? alone.size() + withOthers.size() - reruns() : 0;
    }

    /** Whether it failed in the build, and passed as soon as it ran alone. */
    boolean passesAlone() {
        return scope == Scope.ALONE
                && !outcomesOf(first.attempts()).contains(PASSED)
                && outcomesOf(alone).equals(Set.of(PASSED));
    }

    /** Whether all its reruns have failed, and none of them in the way of its run in the build. */
    boolean failsAlone() {
        Set<String> outcomes = outcomesOf(alone);
        return scope == Scope.ALONE
                && !outcomes.isEmpty()
                && !outcomes.contains(PASSED)
                && outcomesOf(first.attempts()).stream().noneMatch(outcomes::contains);
    }

    boolean failsOnlyAsIn(List<Attempt> others) {
        return symptomsOf(others).containsAll(symptomsOf(counted()));
    }

    private Set<String> outcomesOf(List<Attempt> some) {
        Set<String> outcomes = symptomsOf(some);
        if (some.stream().anyMatch(attempt -> attempt.outcome() == Outcome.PASS)) {
            outcomes.add(PASSED);
        }
        return outcomes;
    }

    private Set<String> symptomsOf(List<Attempt> some) {
        return some.isEmpty()
                ? new HashSet<>()
                : first.withAttempts(some).failures().stream()
                        .map(failure -> Symptoms.of(first.test(), failure).key())
                        .collect(Collectors.toCollection(HashSet::new));
    }
}
