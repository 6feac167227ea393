package io.fixdetect.tracking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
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
public record CompactBuild(Build facts, List<Part> parts) {
    public CompactBuild {
        parts = parts.stream()
                .sorted(Comparator.comparing(Part::variant).thenComparing(Part::shard))
                .toList();
    }

    /** The build's tests have their {@link StoredNames}. */
    public static CompactBuild of(Build build, TestCatalog catalog, FailureMemo memo) {
        List<Part> pieces = new ArrayList<>();
        for (Report report : build.reports()) {
            Map<String, List<TestRun>> projects = report.runs().isEmpty()
                    ? Map.of("", List.of())
                    : report.runs().stream()
                            .collect(groupingBy(run -> Part.projectOf(run, report), TreeMap::new, toList()));
            projects.forEach((project, runs) -> pieces.add(Part.of(report, project, runs, catalog, memo)));
        }
        List<Part> parts =
                pieces.stream().collect(groupingBy(part -> List.of(part.variant(), part.shard()))).values().stream()
                        .map(same ->
                                Part.join(same.get(0).variant(), same.get(0).shard(), same, catalog))
                        .toList();
        return new CompactBuild(build.toBuilder().reports(List.of()).build(), parts);
    }

    /** Joins the shards of each variant. */
    static List<Part> byVariant(List<Part> parts, TestCatalog catalog) {
        return parts.stream().collect(groupingBy(Part::variant, TreeMap::new, toList())).entrySet().stream()
                .map(variant -> Part.join(variant.getKey(), "", variant.getValue(), catalog))
                .toList();
    }
}
