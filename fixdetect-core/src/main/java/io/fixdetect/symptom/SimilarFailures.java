package io.fixdetect.symptom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Clusters the failures of one build by {@link FailureTraits}, in one pass. Each joins the cluster whose first members it is
 * most like, if they are more alike than not. Only the latest clusters, and the latest that are equal to it in some
 * aspect, are tried, so the work grows in line with the failures.
 */
public final class SimilarFailures {
    private static final double MORE_ALIKE_THAN_NOT = 0.5 + 1e-9;
    private static final int MEMBERS_COMPARED = 4;
    private static final int CLUSTERS_TRIED = 16;

    /**
     * Failures that are probably related.
     *
     * @param members their indexes, ascending
     * @param aspects what they share
     */
    public record Cluster(List<Integer> members, List<String> aspects) {}

    private final List<FailureTraits> failures;
    private final List<List<Integer>> clusters = new ArrayList<>();
    private final Map<String, List<Integer>> clustersByKey = new HashMap<>();

    private SimilarFailures(List<FailureTraits> failures) {
        this.failures = failures;
    }

    /** The clusters of two or more. */
    public static List<Cluster> among(List<FailureTraits> failures) {
        SimilarFailures all = new SimilarFailures(failures);
        IntStream.range(0, failures.size()).forEach(all::add);
        return all.clusters.stream()
                .filter(members -> members.size() > 1)
                .map(members -> new Cluster(List.copyOf(members), all.aspectsOf(members)))
                .toList();
    }

    private void add(int index) {
        FailureTraits failure = failures.get(index);
        List<List<Integer>> lists = new ArrayList<>();
        lists.add(clustersByKey.computeIfAbsent("", unused -> new ArrayList<>()));
        failure.keys().forEach(key -> lists.add(clustersByKey.computeIfAbsent(key, unused -> new ArrayList<>())));
        Set<Integer> candidates = new LinkedHashSet<>();
        lists.forEach(list -> candidates.addAll(list.subList(Math.max(0, list.size() - CLUSTERS_TRIED), list.size())));
        candidates.stream()
                .map(clusters::get)
                .max(Comparator.comparingDouble(members -> likeness(failure, members)))
                .filter(members -> likeness(failure, members) >= MORE_ALIKE_THAN_NOT)
                .ifPresentOrElse(members -> members.add(index), () -> {
                    lists.forEach(list -> list.add(clusters.size()));
                    clusters.add(new ArrayList<>(List.of(index)));
                });
    }

    private double likeness(FailureTraits failure, List<Integer> members) {
        return members.stream()
                .limit(MEMBERS_COMPARED)
                .mapToDouble(member -> failure.to(failures.get(member)))
                .average()
                .orElseThrow();
    }

    private List<String> aspectsOf(List<Integer> members) {
        FailureTraits first = failures.get(members.get(0));
        return IntStream.range(0, FailureTraits.ASPECTS.size())
                .filter(aspect -> members.stream()
                                .skip(1)
                                .limit(MEMBERS_COMPARED)
                                .mapToDouble(member -> first.in(aspect, failures.get(member)))
                                .average()
                                .orElseThrow()
                        >= MORE_ALIKE_THAN_NOT / 2)
                .mapToObj(FailureTraits.ASPECTS::get)
                .toList();
    }
}
