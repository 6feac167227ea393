package io.fixdetect.history;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.SymptomCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A build as it is stored and replayed.
 *
 * @param facts the build without its reports
 * @param parts one for each variant and shard, sorted
 */
public record CompactBuild(Build facts, List<ShardResults> parts) {
    public CompactBuild {
        parts = parts.stream()
                .sorted(Comparator.comparing(ShardResults::variant).thenComparing(ShardResults::shard))
                .toList();
    }

    /** The build's tests have their {@link StoredNames}. */
    public static CompactBuild of(Build build, TestCatalog catalog, SymptomCache memo) {
        List<ShardResults> pieces = new ArrayList<>();
        for (Report report : build.reports()) {
            Map<String, List<TestRun>> projects = report.runs().isEmpty()
                    ? Map.of("", List.of())
                    : report.runs().stream()
                            .collect(groupingBy(run -> ShardResults.projectOf(run, report), TreeMap::new, toList()));
            projects.forEach((project, runs) -> pieces.add(ShardResults.of(report, project, runs, catalog, memo)));
        }
        List<ShardResults> parts =
                pieces.stream().collect(groupingBy(part -> List.of(part.variant(), part.shard()))).values().stream()
                        .map(same -> ShardResults.join(
                                same.get(0).variant(), same.get(0).shard(), same, catalog))
                        .toList();
        return new CompactBuild(build.toBuilder().reports(List.of()).build(), parts);
    }

    /** Joins the shards of each variant. */
    public static List<ShardResults> byVariant(List<ShardResults> parts, TestCatalog catalog) {
        return parts.stream().collect(groupingBy(ShardResults::variant, TreeMap::new, toList())).entrySet().stream()
                .map(variant -> ShardResults.join(variant.getKey(), "", variant.getValue(), catalog))
                .toList();
    }
}
