package io.fixdetect.cli.polluters;

import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one run of the whole suite under the agent says of where to look. */
record FlaggedTests(
        List<String> suite,
        Map<TestId, List<StateChanges.Difference>> polluters,
        Map<TestId, List<StateChanges.Difference>> cleaners) {
    static FlaggedTests of(TestJvm.Watched scan) {
        return new FlaggedTests(
                scan.results().order(),
                scan.changes().map(StateChanges::polluters).orElse(Map.of()),
                scan.changes().map(StateChanges::cleaners).orElse(Map.of()));
    }

    /** The tests that changed any state, the nearest first. A class stands for its set-up, which any of its tests runs. */
    List<String> flagged(String victim) {
        return Stream.concat(polluters.keySet().stream(), cleaners.keySet().stream())
                .flatMap(test ->
                        test.name().isEmpty() ? inClassOf(test.value()).stream().limit(1) : Stream.of(test.value()))
                .filter(test -> !test.equals(victim))
                .distinct()
                .sorted(Comparator.comparingInt(test -> -Arrays.mismatch(test.toCharArray(), victim.toCharArray())))
                .toList();
    }

    List<String> inClassOf(String test) {
        String prefix = new TestId(test).className() + "#";
        return suite.stream().filter(other -> other.startsWith(prefix)).toList();
    }

    List<StateChanges.Difference> changesOf(List<String> tests) {
        return tests.stream()
                .map(TestId::new)
                .flatMap(test -> Stream.of(test, new TestId(test.className())))
                .flatMap(test -> polluters.getOrDefault(test, List.of()).stream())
                .toList();
    }

    /** The tests that change any of the same roots, those that were seen to put something back first. */
    List<String> touching(List<StateChanges.Difference> changes) {
        Set<String> roots = changes.stream().map(StateChanges.Difference::root).collect(Collectors.toSet());
        return Stream.concat(cleaners.entrySet().stream(), polluters.entrySet().stream())
                .filter(test -> !test.getKey().name().isEmpty()
                        && test.getValue().stream().anyMatch(change -> roots.contains(change.root())))
                .map(test -> test.getKey().value())
                .toList();
    }
}
