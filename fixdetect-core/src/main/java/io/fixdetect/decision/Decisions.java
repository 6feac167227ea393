package io.fixdetect.decision;

import io.fixdetect.causal.Trial;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.Symptoms;
import io.fixdetect.symptom.text.Digests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Users' decisions under today's rules of grouping: which group a symptom belongs to, and what was said of it. */
public final class Decisions {
    /**
     * A decision, with where each of its anchors now leads.
     *
     * @param order its place among the decisions
     */
    public record Said(int order, StoredDecision ruling, List<SymptomInTest> subjects) {}

    private final Renames renames = new Renames();
    private final SymptomRedirects moves = new SymptomRedirects();
    private final List<Said> all = new ArrayList<>();
    private final Map<String, List<Grouping.Reason>> reasons = new HashMap<>();
    private final Set<String> setApart = new HashSet<>();
    private final Map<String, List<Said>> byGroup = new HashMap<>();
    private final Map<String, SymptomInTest> subjectOfId = new TreeMap<>();
    private final Map<String, List<String>> idsOfGroup = new HashMap<>();
    private final Map<String, List<SymptomInTest>> claimedFrom = new HashMap<>();
    private final Map<String, List<SymptomInTest>> claimedAfter = new HashMap<>();

    private final Map<String, List<SymptomInTest>> verifiedAt = new HashMap<>();

    /** An experiment confirms a cause at the given confidence. */
    public Decisions(List<StoredDecision> rulings, double confidence) {
        for (StoredDecision ruling : rulings) {
            if (ruling.decision() instanceof Decision.Rename rename) {
                renames.add(rename);
            }
        }
        for (StoredDecision ruling : rulings) {
            Said said = new Said(
                    all.size(),
                    ruling,
                    new ArrayList<>(ruling.anchors().stream()
                            .map(anchor -> subject(anchor.test(), anchor.failure()))
                            .toList()));
            all.add(said);
            if (ruling.decision() instanceof Decision.Merge merge) {
                merge(said.subjects, said.subjects.get(1).group(), reason(Grouping.Kind.USER_MERGED, merge.issue()));
            } else if (ruling.decision() instanceof Decision.Split split) {
                split(said, split);
            } else if (confirmedCause(said, confidence).isPresent()) {
                mergeWithSameCause(said, confidence);
            }
        }
        all.forEach(this::index);
        subjectOfId.forEach((id, subject) -> add(idsOfGroup, subject.group(), id));
    }

    private void merge(List<SymptomInTest> subjects, String into, Grouping.Reason reason) {
        Set<String> groups = subjects.stream().map(SymptomInTest::group).collect(Collectors.toSet());
        groups.remove(into);
        for (String group : groups.stream().sorted().toList()) {
            moves.add(group, Set.of(), into);
            reasonsFor(group).forEach(earlier -> add(reasons, into, earlier));
        }
        add(reasons, into, reason);
        // What was said of an issue follows it into a merge, and stays behind in a split.
        all.forEach(said -> said.subjects.replaceAll(
                subject -> groups.contains(subject.group()) ? new SymptomInTest(into, subject.test()) : subject));
    }

    private void split(Said said, Decision.Split split) {
        Set<TestId> tests = split.tests().stream().map(renames::apply).collect(Collectors.toSet());
        String to = HexFormat.of()
                .formatHex(
                        Digests.of(said.subjects.get(0).group(), split.tests().toString()));
        said.subjects.stream().map(SymptomInTest::group).distinct().forEach(group -> moves.add(group, tests, to));
        said.subjects.subList(1, said.subjects.size()).replaceAll(subject -> new SymptomInTest(to, subject.test()));
        setApart.add(to);
        String id = said.ruling.anchors().get(0).issue();
        for (Said earlier : all) {
            if (earlier.ruling.decision() instanceof Decision.OnIssue
                    && !(earlier.ruling.decision() instanceof Decision.Split)
                    && earlier.ruling.anchors().get(0).issue().equals(id)) {
                earlier.subjects.set(0, said.subjects.get(0));
            }
        }
        add(reasons, to, reason(Grouping.Kind.USER_SPLIT, split.issue()));
    }

    private void mergeWithSameCause(Said said, double confidence) {
        String commit = confirmedCause(said, confidence).orElseThrow();
        for (Said earlier : all.subList(0, said.order)) {
            String into =
                    earlier.subjects.isEmpty() ? "" : earlier.subjects.get(0).group();
            String own = said.subjects.get(0).group();
            if (Commit.isSame(confirmedCause(earlier, confidence).orElse(""), commit)
                    && !into.equals(own)
                    && !isSetApart(into)
                    && !isSetApart(own)) {
                List<SymptomInTest> both = new ArrayList<>(earlier.subjects);
                both.addAll(said.subjects);
                merge(both, into, reason(Grouping.Kind.CONFIRMED_CAUSE, commit));
            }
        }
    }

    private static Optional<String> confirmedCause(Said said, double confidence) {
        return said.ruling.decision() instanceof Decision.Experiment experiment
                        && new Trial(experiment.with(), experiment.without()).confirms(confidence)
                ? Optional.of(experiment.commit())
                : Optional.empty();
    }

    private static Grouping.Reason reason(Grouping.Kind kind, String other) {
        return new Grouping.Reason(kind, other, "", new Tally(0, 0));
    }

    private void index(Said said) {
        if (said.ruling.decision() instanceof Decision.Polluted) {
            add(byGroup, said.subjects.get(0).group(), said);
            return;
        }
        // Backwards, since a split names the issue's id first for what stays and may name it again for what leaves.
        for (int i = said.subjects.size() - 1; i >= 0; i--) {
            subjectOfId.put(said.ruling.anchors().get(i).issue(), said.subjects.get(i));
        }
        if (said.ruling.decision() instanceof Decision.OnIssue) {
            add(byGroup, said.subjects.get(0).group(), said);
        }
        if (said.ruling.decision() instanceof Decision.Verify verify) {
            verify.fixingCommit().ifPresent(commit -> add(verifiedAt, commit, said.subjects.get(0)));
        }
        if (said.ruling.decision() instanceof Decision.ClaimFix claim) {
            String build = claim.build().orElse(said.ruling.after());
            add(claim.build().isPresent() ? claimedFrom : claimedAfter, build, said.subjects.get(0));
        }
    }

    private static <T> void add(Map<String, List<T>> map, String key, T value) {
        map.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }

    /** The issues whose fix is said to be in this build for the first time. */
    public List<SymptomInTest> claimedFrom(String build) {
        return claimedFrom.getOrDefault(build, List.of());
    }

    /** The issues whose fix is said to be in the builds after this one. */
    public List<SymptomInTest> claimedAfter(String build) {
        return claimedAfter.getOrDefault(build, List.of());
    }

    /** The issues whose fix was confirmed by reruns of a build's commit, or of one that came with it. */
    public List<SymptomInTest> verifiedIn(Build build) {
        List<SymptomInTest> subjects = new ArrayList<>();
        verifiedAt.forEach((commit, verified) -> {
            if (Commit.isSame(commit, build.commit().orElse(""))
                    || build.commits().stream().anyMatch(own -> Commit.isSame(commit, own.id()))) {
                subjects.addAll(verified);
            }
        });
        return subjects;
    }

    /** What a decision called by this id. */
    public Optional<SymptomInTest> formerly(String id) {
        return Optional.ofNullable(subjectOfId.get(id));
    }

    /**
     * Whether a decision gave this id to another group. The assertions of one test compete for one id, which must go on
     * leading to what was said under it. What a split took away has no claim to the id of what stays.
     */
    public boolean namesAnother(String id, String group) {
        return formerly(id)
                .map(SymptomInTest::group)
                .filter(named -> !named.equals(group) && !isSetApart(named))
                .isPresent();
    }

    /** The ids by which decisions have called a group. */
    public List<String> idsOf(String group) {
        return idsOfGroup.getOrDefault(group, List.of());
    }

    /** The merges and splits that made a group. */
    public List<Grouping.Reason> reasonsFor(String group) {
        return reasons.getOrDefault(group, List.of());
    }

    /** Whether decisions made the group, so that nothing else may split it. */
    public boolean isDecided(String group) {
        return reasons.containsKey(group);
    }

    /** Whether a user split the group off, so that nothing else may merge it. */
    public boolean isSetApart(String group) {
        return setApart.contains(group);
    }

    public Renames renames() {
        return renames;
    }

    /** The key of the group that a symptom of a test belongs to. */
    public String group(String symptom, TestId test) {
        return moves.apply(symptom, test);
    }

    /** Where a failure belongs, given as it was recorded. */
    public SymptomInTest subject(TestId recorded, Failure failure) {
        TestId test = renames.apply(recorded);
        return new SymptomInTest(
                group(Symptoms.of(test, renames.apply(recorded, failure)).key(), test), test);
    }

    /** The decisions whose first anchor is in a group, oldest first. */
    public List<Said> about(String group) {
        return byGroup.getOrDefault(group, List.of());
    }
}
