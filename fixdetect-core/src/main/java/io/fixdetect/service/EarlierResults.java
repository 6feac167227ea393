package io.fixdetect.service;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.ShardResults;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.store.ShardTable;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.SymptomCache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Keeps what is recorded when a build is recorded again. Other results may be those of a job's retry, of another set of
 * tests or of another configuration, so they become a further shard: nothing is lost, and no pass is taken for a retry.
 */
final class EarlierResults {

    private final ShardTable shards;
    private final List<ShardTable.Entry> recorded;

    EarlierResults(Tables tables, String build) {
        shards = tables.shards();
        recorded = tables.builds()
                .find(build)
                .map(known -> shards.of(known.place()))
                .orElse(List.of());
    }

    boolean isEmpty() {
        return recorded.isEmpty();
    }

    /** The name under which the results of one variant and shard replace none that they lack. */
    String freeShard(List<ShardResults> given) {
        String shard = given.get(0).shard();
        String free = shard;
        for (int number = 2; wouldLose(given, free); number++) {
            free = (shard + " (" + number + ")").strip();
        }
        return free;
    }

    /** Whether a build lacks a pass or a failure that is recorded under one of its variants and shards. */
    boolean wouldLose(CompactBuild build) {
        return byShard(build).stream()
                .anyMatch(given -> wouldLose(given, given.get(0).shard()));
    }

    /** The results of each variant and shard, which are several where its reports name projects. */
    static Collection<List<ShardResults>> byShard(CompactBuild build) {
        return build.shards().stream()
                .collect(groupingBy(results -> List.of(results.outerVariant(), results.shard())))
                .values();
    }

    private boolean wouldLose(List<ShardResults> given, String shard) {
        return replacedBy(given.get(0).outerVariant(), shard).stream()
                .map(old -> shards.results(old, new SymptomCache()))
                .anyMatch(old -> !isWorthNothing(old) && given.stream().noneMatch(results -> repeats(results, old)));
    }

    List<ShardTable.Entry> replacedBy(String variant, String shard) {
        return recorded.stream()
                .filter(old -> old.variant().equals(variant) && old.shard().equals(shard))
                .toList();
    }

    /** The passes of a report that was cut short are not worth a shard. */
    private static boolean isWorthNothing(ShardResults old) {
        return old.troubled().isEmpty() && (!old.complete() || old.passed().isEmpty());
    }

    static boolean repeats(ShardResults given, ShardResults old) {
        Map<TestId, Result> results =
                given.troubled().stream().collect(Collectors.toMap(TestRun::test, TestRun::result));
        return given.variant().equals(old.variant())
                && (!old.complete() || given.passed().contains(old.passed()))
                && old.troubled().stream().allMatch(run -> run.result() == results.get(run.test()));
    }
}
