package io.fixdetect.tracking;

import io.fixdetect.grouping.Symptoms;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Users' decisions under today's rules of grouping: which issue a symptom belongs to, and what was said of it. */
final class Rulings {
    /** Sends the failures of one group to another: all of them if no tests are named. */
    private record Move(String from, Set<TestId> tests, String to) {}

    private final Renames renames = new Renames();
    private final List<Move> moves = new ArrayList<>();
    private final Map<String, List<Ruling>> byGroup = new HashMap<>();
    private final Map<String, String> groupOfId = new TreeMap<>();
    private final Map<String, List<String>> idsOfGroup = new HashMap<>();
    private final Map<String, List<String>> claimedFrom = new HashMap<>();
    private final Map<String, List<String>> claimedAfter = new HashMap<>();

    Rulings(List<Ruling> rulings) {
        for (Ruling ruling : rulings) {
            if (ruling.decision() instanceof Decision.Rename rename) {
                renames.add(rename);
            }
        }
        IdentityHashMap<Ruling, List<String>> subjects = new IdentityHashMap<>();
        for (Ruling ruling : rulings) {
            List<String> groups =
                    new ArrayList<>(ruling.anchors().stream().map(this::group).toList());
            subjects.put(ruling, groups);
            if (ruling.decision() instanceof Decision.Merge) {
                Move merge = new Move(groups.get(0), Set.of(), groups.get(1));
                moves.add(merge);
                // What was said of an issue follows it into a merge, and stays behind in a split.
                subjects.values().forEach(said -> Collections.replaceAll(said, merge.from, merge.to));
            } else if (ruling.decision() instanceof Decision.Split split) {
                Set<TestId> tests = split.tests().stream().map(renames::apply).collect(Collectors.toSet());
                String to = HexFormat.of()
                        .formatHex(Digests.of(groups.get(0), split.tests().toString()));
                moves.add(new Move(groups.get(0), tests, to));
            }
        }
        rulings.forEach(ruling -> index(ruling, subjects.getOrDefault(ruling, List.of())));
        groupOfId.forEach((id, group) -> add(idsOfGroup, group, id));
    }

    private void index(Ruling ruling, List<String> groups) {
        for (int i = 0; i < groups.size(); i++) {
            groupOfId.put(ruling.anchors().get(i).issue(), groups.get(i));
        }
        if (ruling.decision() instanceof Decision.OnIssue) {
            add(byGroup, groups.get(0), ruling);
        }
        if (ruling.decision() instanceof Decision.ClaimFix claim) {
            String build = claim.build().orElse(ruling.after());
            add(claim.build().isPresent() ? claimedFrom : claimedAfter, build, groups.get(0));
        }
    }

    private static <T> void add(Map<String, List<T>> map, String key, T value) {
        map.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }

    /** The issues whose fix is said to be in this build for the first time. */
    List<String> claimedFrom(String build) {
        return claimedFrom.getOrDefault(build, List.of());
    }

    /** The issues whose fix is said to be in the builds after this one. */
    List<String> claimedAfter(String build) {
        return claimedAfter.getOrDefault(build, List.of());
    }

    /** Today's key of the issue that a decision called by this id. */
    Optional<String> formerly(String id) {
        return Optional.ofNullable(groupOfId.get(id));
    }

    /** The ids by which decisions have called an issue. */
    List<String> idsOf(String group) {
        return idsOfGroup.getOrDefault(group, List.of());
    }

    Renames renames() {
        return renames;
    }

    /** The key of the issue that a symptom of a test belongs to. */
    String group(String symptom, TestId test) {
        String group = symptom;
        for (Move move : moves) {
            if (move.from.equals(group) && (move.tests.isEmpty() || move.tests.contains(test))) {
                group = move.to;
            }
        }
        return group;
    }

    /** As {@link #group(String, TestId)}, for a failure as it was recorded. */
    String group(Ruling.Anchor anchor) {
        TestId test = renames.apply(anchor.test());
        Failure failure = renames.apply(anchor.test(), anchor.failure());
        return group(Symptoms.of(test, failure).key(), test);
    }

    /** The decisions about an issue, oldest first. */
    List<Ruling> about(String group) {
        return byGroup.getOrDefault(group, List.of());
    }
}
