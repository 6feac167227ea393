package io.fixdetect.decision;

import io.fixdetect.causal.Trial;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.SymptomCache;
import io.fixdetect.symptom.text.Digests;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Users' decisions under today's rules of grouping: which group a symptom belongs to, and what was said of it. */
public final class Decisions {
    /**
     * A decision, with where each of its anchors now leads.
     *
     * @param order its place among the decisions
     */
    public record Resolved(int order, StoredDecision stored, List<SymptomInTest> places) {}

    private final Renames renames = new Renames();
    private final SymptomRedirects redirects = new SymptomRedirects();
    private final List<Resolved> all = new ArrayList<>();
    private final List<Resolved> links = new ArrayList<>();
    private final Map<String, List<Grouping.Reason>> reasons = new HashMap<>();
    /** For each group that decisions have made, the number of the first. */
    private final Map<String, Long> decidedBy = new HashMap<>();

    private final Set<String> setApart = new HashSet<>();
    private final Map<String, Set<String>> groupsCalled = new HashMap<>();
    private final NavigableMap<Long, StoredDecision> changingHistory = new TreeMap<>();
    private final Map<String, List<StoredDecision>> keptFixes = new HashMap<>();
    private final SymptomCache symptoms = new SymptomCache();

    /** The number of the last decision that has been carried out. Later ones send no failure elsewhere yet. */
    private long carriedOut = Long.MAX_VALUE;

    private final Map<String, List<Resolved>> byGroup = new HashMap<>();
    private final Map<String, SymptomInTest> placeOfId = new TreeMap<>();
    private final Map<String, List<String>> idsOfGroup = new HashMap<>();

    /** An experiment confirms a cause at the given confidence. */
    public Decisions(List<StoredDecision> decisions, double confidence) {
        for (StoredDecision stored : decisions) {
            if (stored.decision() instanceof Decision.Rename rename) {
                renames.add(rename);
            }
        }
        for (StoredDecision stored : decisions) {
            Resolved resolved = new Resolved(
                    all.size(),
                    stored,
                    new ArrayList<>(stored.anchors().stream()
                            .map(anchor -> place(anchor.test(), anchor.failure()))
                            .toList()));
            all.add(resolved);
            noteIds(resolved);
            if (stored.changesHistory()) {
                changingHistory.put(stored.number(), stored);
            }
            if (stored.decision() instanceof Decision.Merge merge) {
                merge(
                        stored.number(),
                        resolved.places,
                        resolved.places.get(1).group(),
                        reason(Grouping.Kind.USER_MERGED, merge.issue()));
            } else if (stored.decision() instanceof Decision.KeepFix keep && confidence <= keep.confidence()) {
                add(keptFixes, keep.build(), stored);
            } else if (stored.decision() instanceof Decision.Link) {
                links.add(resolved);
            } else if (stored.decision() instanceof Decision.Split split) {
                split(resolved, split);
            } else if (confirmedCause(resolved, confidence).isPresent()) {
                mergeWithSameCause(resolved, confidence);
            }
        }
        all.forEach(this::index);
        placeOfId.forEach((id, place) -> add(idsOfGroup, place.group(), id));
    }

    private void noteIds(Resolved resolved) {
        for (int i = 0; i < resolved.places.size(); i++) {
            StoredDecision.Anchor anchor = resolved.stored.anchors().get(i);
            Collections.addAll(
                    groupsCalled.computeIfAbsent(anchor.issue(), unused -> new HashSet<>()),
                    keyOf(anchor.test(), anchor.failure()),
                    resolved.places.get(i).group());
        }
    }

    private void merge(long number, List<SymptomInTest> places, String into, Grouping.Reason reason) {
        Set<String> groups = places.stream().map(SymptomInTest::group).collect(Collectors.toSet());
        groups.remove(into);
        for (String group : groups.stream().sorted().toList()) {
            redirects.add(new SymptomRedirects.Redirect(number, group, Set.of(), into));
            reasonsFor(group).forEach(earlier -> add(reasons, into, earlier));
        }
        // This joins the parts of the survivor, if its symptom has been split.
        redirects.add(new SymptomRedirects.Redirect(number, into, Set.of(), into));
        decidedBy.putIfAbsent(into, number);
        add(reasons, into, reason);
        // What was said of an issue follows it into a merge, and stays behind in a split.
        all.forEach(resolved -> resolved.places.replaceAll(
                place -> groups.contains(place.group()) ? new SymptomInTest(into, place.test()) : place));
    }

    private void split(Resolved resolved, Decision.Split split) {
        Set<TestId> tests = split.tests().stream().map(renames::apply).collect(Collectors.toSet());
        String to = HexFormat.of()
                .formatHex(
                        Digests.of(resolved.places.get(0).group(), split.tests().toString()));
        resolved.places.stream()
                .map(SymptomInTest::group)
                .distinct()
                .forEach(group ->
                        redirects.add(new SymptomRedirects.Redirect(resolved.stored.number(), group, tests, to)));
        resolved.places.subList(1, resolved.places.size()).replaceAll(place -> new SymptomInTest(to, place.test()));
        setApart.add(to);
        decidedBy.putIfAbsent(to, resolved.stored.number());
        String id = resolved.stored.anchors().get(0).issue();
        for (Resolved earlier : all) {
            if (earlier.stored.decision() instanceof Decision.OnIssue
                    && !(earlier.stored.decision() instanceof Decision.Split)
                    && earlier.stored.anchors().get(0).issue().equals(id)) {
                earlier.places.set(0, resolved.places.get(0));
            }
        }
        add(reasons, to, reason(Grouping.Kind.USER_SPLIT, split.issue()));
    }

    private void mergeWithSameCause(Resolved resolved, double confidence) {
        String commit = confirmedCause(resolved, confidence).orElseThrow();
        for (Resolved earlier : all.subList(0, resolved.order)) {
            String into = earlier.places.isEmpty() ? "" : earlier.places.get(0).group();
            String own = resolved.places.get(0).group();
            if (Commit.isSame(confirmedCause(earlier, confidence).orElse(""), commit)
                    && !into.equals(own)
                    && !isSetApart(into)
                    && !isSetApart(own)) {
                List<SymptomInTest> both = new ArrayList<>(earlier.places);
                both.addAll(resolved.places);
                merge(resolved.stored.number(), both, into, reason(Grouping.Kind.CONFIRMED_CAUSE, commit));
            }
        }
    }

    private static Optional<String> confirmedCause(Resolved resolved, double confidence) {
        return resolved.stored.decision() instanceof Decision.Experiment experiment
                        && new Trial(experiment.with(), experiment.without()).confirms(confidence)
                ? Optional.of(experiment.commit())
                : Optional.empty();
    }

    private static Grouping.Reason reason(Grouping.Kind kind, String other) {
        return new Grouping.Reason(kind, other, "", new Tally(0, 0));
    }

    private void index(Resolved resolved) {
        if (resolved.stored.decision() instanceof Decision.Polluted) {
            add(byGroup, resolved.places.get(0).group(), resolved);
            return;
        }
        // Backwards, since a split names the issue's id first for what stays and may name it again for what leaves.
        for (int i = resolved.places.size() - 1; i >= 0; i--) {
            placeOfId.put(resolved.stored.anchors().get(i).issue(), resolved.places.get(i));
        }
        if (resolved.stored.decision() instanceof Decision.OnIssue) {
            add(byGroup, resolved.places.get(0).group(), resolved);
        }
    }

    private static <T> void add(Map<String, List<T>> map, String key, T value) {
        map.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }

    /** What a decision called by this id. */
    public Optional<SymptomInTest> formerly(String id) {
        return Optional.ofNullable(placeOfId.get(id));
    }

    /** The ids by which decisions have called a group. */
    public List<String> idsOf(String group) {
        return idsOfGroup.getOrDefault(group, List.of());
    }

    /** The merges and splits that made a group. */
    public List<Grouping.Reason> reasonsFor(String group) {
        return reasons.getOrDefault(group, List.of());
    }

    public Renames renames() {
        return renames;
    }

    /** The decisions whose first anchor is in a group, oldest first. */
    public List<Resolved> about(String group) {
        return byGroup.getOrDefault(group, List.of());
    }

    /** Those that must be carried out after the one with the given number, oldest first. */
    public List<StoredDecision> changingHistoryAfter(long number) {
        return changingHistory.tailMap(number, false).values().stream().toList();
    }

    /** Says how far the decisions have been carried out. */
    public void carriedOutUpTo(long number) {
        carriedOut = number;
    }

    /** What a decision moves, in that order. */
    public List<SymptomRedirects.Redirect> redirectsOf(StoredDecision decision) {
        return redirects.of(decision.number());
    }

    /** The verifications that have been carried out, oldest first. */
    public List<StoredDecision> verifications() {
        return changingHistory.headMap(carriedOut, true).values().stream()
                .filter(stored -> stored.decision() instanceof Decision.Verify)
                .toList();
    }

    /** The verdicts that were reached with a build and are kept, although they were decided on later. */
    public List<StoredDecision> fixesKeptIn(String build) {
        return keptFixes.getOrDefault(build, List.of());
    }

    /** The failures whose latest link, of those that have been carried out, is to a wanted ticket. */
    public List<SymptomInTest> linkedTo(Predicate<String> ticket) {
        Map<String, Resolved> latest = new TreeMap<>();
        links.stream()
                .filter(link -> link.stored.number() <= carriedOut)
                .forEach(link -> latest.put(link.places.get(0).group(), link));
        return latest.values().stream()
                .filter(link -> link.stored.decision() instanceof Decision.Link to
                        && !to.url().isEmpty()
                        && ticket.test(to.url()))
                .map(link -> subjectOf(link.stored))
                .toList();
    }

    /** The failures that were muted until after the given time. A later decision may have ended that. */
    public Stream<SymptomInTest> mutedBeyond(Instant time) {
        return all.stream()
                .filter(resolved -> resolved.stored.decision() instanceof Decision.Mute mute
                        && mute.until().isAfter(time))
                .map(resolved -> resolved.places.get(0));
    }

    /** Where the failure that a decision is about belongs. */
    public SymptomInTest subjectOf(StoredDecision decision) {
        return place(decision.anchors().get(0).test(), decision.anchors().get(0).failure());
    }

    /**
     * Whether a decision gave this id to another group. The assertions of one test compete for one id, which must go on
     * leading to what was said under it. What a split took away has no claim to the id of what stays.
     */
    public boolean namesAnother(String id, String group) {
        return formerly(id)
                .map(SymptomInTest::group)
                .filter(named -> !named.equals(group) && !setApart.contains(named))
                .filter(named -> !groupsCalled.getOrDefault(id, Set.of()).contains(group))
                .isPresent();
    }

    /** Whether decisions made the group, so that nothing else may split it. */
    public boolean isDecided(String group) {
        return decidedBy.containsKey(group) && decidedBy.get(group) <= carriedOut;
    }

    /** Whether a user split the group off, so that nothing else may merge it. */
    public boolean isSetApart(String group) {
        return setApart.contains(group);
    }

    /** The key of the group that a symptom of a test belongs to. */
    public String group(String symptom, TestId test) {
        return redirects.apply(symptom, test, carriedOut);
    }

    /** Where a failure belongs, given as it was recorded. */
    public SymptomInTest place(TestId recorded, Failure failure) {
        TestId test = renames.apply(recorded);
        return new SymptomInTest(group(keyOf(recorded, failure), test), test);
    }

    private String keyOf(TestId recorded, Failure failure) {
        return symptoms.symptom(renames.apply(recorded), renames.apply(recorded, failure))
                .key();
    }
}
