package io.fixdetect.history;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.SymptomCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A build as it is stored and evaluated.
 *
 * @param facts the build without its reports
 * @param shards one for each variant and shard, sorted
 * @param open whether more shards may still come
 * @param symptoms of its failures, as far as they have been worked out
 */
public record CompactBuild(Build facts, List<ShardResults> shards, boolean open, SymptomCache symptoms) {

    public CompactBuild {
        shards = shards.stream()
                .sorted(Comparator.comparing(ShardResults::variant).thenComparing(ShardResults::shard))
                .toList();
    }

    /** The build's tests have their {@link StoredNames}. */
    public static CompactBuild of(Build build, TestCatalog catalog, SymptomCache symptoms) {
        List<ShardResults> pieces = new ArrayList<>();
        for (Report report : build.reports()) {
            Map<String, List<TestRun>> projects = report.runs().isEmpty()
                    ? Map.of("", List.of())
                    : report.runs().stream()
                            .collect(groupingBy(
                                    run -> ShardResults.projectOf(run, report), TreeMap::new, Collectors.toList()));
            projects.forEach((project, runs) -> pieces.add(ShardResults.of(report, project, runs, catalog, symptoms)));
        }
        List<ShardResults> shards =
                pieces.stream().collect(groupingBy(piece -> List.of(piece.variant(), piece.shard()))).values().stream()
                        .map(same -> ShardResults.join(
                                        same.get(0).variant(), same.get(0).shard(), same, catalog)
                                .withTimesOfRetriesOnly(catalog))
                        .toList();
        return new CompactBuild(build.toBuilder().reports(List.of()).build(), shards, false, symptoms);
    }

    public CompactBuild withShards(List<ShardResults> others) {
        return new CompactBuild(facts, others, open, symptoms);
    }

    /** Joins the shards of each variant. */
    public static List<ShardResults> byVariant(List<ShardResults> shards, TestCatalog catalog) {
        return shards.stream()
                .collect(groupingBy(ShardResults::variant, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(variant -> ShardResults.join(variant.getKey(), "", variant.getValue(), catalog))
                .toList();
    }

    /** The runs of some shards, where a test that is in several counts once. */
    public static Results count(List<ShardResults> shards, TestCatalog catalog) {
        return byVariant(shards, catalog).stream().map(ShardResults::results).reduce(Results.NONE, Results::plus);
    }
}
