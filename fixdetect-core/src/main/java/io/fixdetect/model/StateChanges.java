package io.fixdetect.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the polluter agent saw of a test run.
 *
 * @param tests those that it judged
 * @param polluters by test, or by class for what its set-up and tear-down left
 * @param cleaners the tests that only put back what others had changed
 * @param uses how the tests used the roots that any of them changed
 * @param testClasses the classes of the tests, and their superclasses
 * @param unseen what it could not look at, as phrases
 * @param opaque the classes, and the project's static fields, whose objects it does not look into
 * @param stopped why it did not go on to the end; empty if it did
 * @hidden
 */
@Internal
public record StateChanges(
        Set<TestId> tests,
        Map<TestId, List<StateChanges.Difference>> polluters,
        Map<TestId, List<StateChanges.Difference>> cleaners,
        Set<StateChanges.Use> uses,
        Set<String> testClasses,
        Set<String> unseen,
        Set<String> opaque,
        Set<String> stopped) {
    public static final StateChanges NONE =
            new StateChanges(Set.of(), Map.of(), Map.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of());

    /**
     * One difference.
     *
     * @param root the static field, setting or file from which the path starts
     * @param kind what the agent took it for, such as {@code SIDE_EFFECT}; empty if the report does not say
     * @param summary such as {@code size 0 -> 1}
     * @hidden
     */
    public record Difference(String root, String path, String kind, String before, String after, String summary) {}

    /**
     * One test's use of one root.
     *
     * @param how such as {@code READS}
     * @hidden
     */
    public record Use(TestId test, String root, String how) {}

    public StateChanges {
        tests = sorted(tests);
        polluters = Collections.unmodifiableMap(new TreeMap<>(polluters));
        cleaners = Collections.unmodifiableMap(new TreeMap<>(cleaners));
        uses = Set.copyOf(uses);
        testClasses = sorted(testClasses);
        unseen = sorted(unseen);
        opaque = sorted(opaque);
        stopped = sorted(stopped);
    }

    /** With more reasons why not all tests were judged. */
    public StateChanges stoppedBy(Collection<String> reasons) {
        Set<String> all = new TreeSet<>(stopped);
        all.addAll(reasons);
        return new StateChanges(tests, polluters, cleaners, uses, testClasses, unseen, opaque, all);
    }

    private static <T> Set<T> sorted(Set<T> values) {
        return Collections.unmodifiableSet(new TreeSet<>(values));
    }
}
