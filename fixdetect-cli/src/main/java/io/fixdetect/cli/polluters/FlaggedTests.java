package io.fixdetect.cli.polluters;

import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.polluters.rank.Evidence;
import io.fixdetect.polluters.rank.RootFinding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one run of the whole suite under the agent says of where to look. */
record FlaggedTests(List<String> suite, StateChanges seen, List<RootFinding> findings) {
    static FlaggedTests of(TestJvm.Watched scan) {
        StateChanges seen = scan.changes().orElse(StateChanges.NONE);
        return new FlaggedTests(scan.results().order(), seen, RankedChanges.of(seen));
    }

    /** The tests that changed any state, the likeliest first. A class stands for its set-up, which any of its tests runs. */
    List<String> flagged(String victim) {
        Comparator<String> nearestFirst =
                Comparator.comparingInt(test -> -Arrays.mismatch(test.toCharArray(), victim.toCharArray()));
        Stream<String> polluters = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> suspicionOf(finding, victim), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(equals -> equals.stream()
                        .flatMap(finding -> finding.tests().stream())
                        .sorted(nearestFirst));
        return Stream.concat(
                        polluters,
                        seen.cleaners().keySet().stream().map(TestId::value).sorted(nearestFirst))
                .flatMap(test -> new TestId(test).name().isEmpty()
                        ? inClassOf(test).stream().limit(1)
                        : Stream.of(test))
                .filter(test -> !test.equals(victim))
                .distinct()
                .toList();
    }

    /** Orders changes by how likely they are to be what the victim fails of. */
    Comparator<StateChanges.Difference> likeliestFirst(String victim) {
        Map<String, Integer> byRoot = new HashMap<>();
        findings.forEach(finding ->
                finding.roots().forEach(root -> byRoot.merge(root, suspicionOf(finding, victim), Math::min)));
        return Comparator.comparing((StateChanges.Difference change) ->
                        !ChangeKind.named(change.kind()).mayHarm())
                .thenComparing(change -> byRoot.getOrDefault(change.root(), Integer.MAX_VALUE));
    }

    /** Whether there is any reason to blame a change for the victim's failure, other than that the polluter made it. */
    boolean mayExplain(StateChanges.Difference change, String victim) {
        return ChangeKind.named(change.kind()).mayHarm()
                || (ChangeKind.named(change.kind()) != ChangeKind.LIBRARY
                        && findings.stream()
                                .anyMatch(finding ->
                                        finding.roots().contains(change.root()) && isReadBy(finding, victim)));
    }

    /** The lower, the likelier. What the victim reads comes first, even before what is shown and it does not read. */
    private static int suspicionOf(RootFinding finding, String victim) {
        boolean folded = finding.evidence().isFolded();
        if (isReadBy(finding, victim)) {
            return folded ? 2 : 0;
        }
        // A setting or file is read where the agent does not see it.
        boolean mayBeRead = finding.evidence() == Evidence.SETTING || finding.evidence() == Evidence.FILE;
        return mayBeRead ? 1 : folded ? 4 : 3;
    }

    private static boolean isReadBy(RootFinding finding, String victim) {
        return finding.readers().contains(victim) || finding.readers().contains(new TestId(victim).className());
    }

    List<String> inClassOf(String test) {
        String prefix = new TestId(test).className() + "#";
        return suite.stream().filter(other -> other.startsWith(prefix)).toList();
    }

    List<StateChanges.Difference> changesOf(List<String> tests) {
        return tests.stream()
                .map(TestId::new)
                .flatMap(test -> Stream.of(test, new TestId(test.className())))
                .flatMap(test -> seen.polluters().getOrDefault(test, List.of()).stream())
                .toList();
    }

    /** The tests that change any of the same roots, those that were seen to put something back first. */
    List<String> touching(List<StateChanges.Difference> changes) {
        boolean anyMayHarm = changes.stream()
                .anyMatch(change -> ChangeKind.named(change.kind()).mayHarm());
        Set<String> roots = changes.stream()
                .filter(change -> !anyMayHarm || ChangeKind.named(change.kind()).mayHarm())
                .map(StateChanges.Difference::root)
                .collect(Collectors.toSet());
        return Stream.concat(seen.cleaners().entrySet().stream(), seen.polluters().entrySet().stream())
                .filter(test -> !test.getKey().name().isEmpty()
                        && test.getValue().stream().anyMatch(change -> roots.contains(change.root())))
                .map(test -> test.getKey().value())
                .toList();
    }
}
