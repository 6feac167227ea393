package io.fixdetect.tracking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * A build as it is stored and replayed.
 *
 * @param facts the build without its reports
 * @param parts one for each variant and shard, sorted
 */
public record CompactBuild(Build facts, List<Part> parts) {
    public CompactBuild {
        parts = parts.stream()
                .sorted(Comparator.comparing(Part::variant).thenComparing(Part::shard))
                .toList();
    }

    public static CompactBuild of(Build build, TestCatalog catalog, FailureMemo memo) {
        List<Part> parts = new ArrayList<>();
        for (List<Report> same : build.reports().stream()
                .collect(groupingBy(report -> List.of(report.variant(), report.shard())))
                .values()) {
            List<Part> pieces =
                    same.stream().map(report -> Part.of(report, catalog, memo)).toList();
            parts.add(Part.join(same.get(0).variant(), same.get(0).shard(), pieces, catalog));
        }
        return new CompactBuild(build.toBuilder().reports(List.of()).build(), parts);
    }

    /** Joins the shards of each variant. */
    static List<Part> byVariant(List<Part> parts, TestCatalog catalog) {
        return parts.stream().collect(groupingBy(Part::variant, TreeMap::new, toList())).entrySet().stream()
                .map(variant -> Part.join(variant.getKey(), "", variant.getValue(), catalog))
                .toList();
    }
}
