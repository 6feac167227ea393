package io.fixdetect.store.jdbc;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns stored builds back into ones with reports. */
final class Export {
    private Export() {}

    /** Hands over all builds, the first with the details of the whole store. */
    static void whole(Tables tables, Consumer<DetailedBuild> builds) throws SQLException {
        Set<Place> whole = Set.copyOf(tables.builds().wholeUpTo(Place.AFTER_ALL));
        List<Detail> details = new StoreDetails(tables).export();
        for (Place place : tables.builds().after(Place.BEFORE_ALL)) {
            boolean thinned = !whole.contains(place);
            if (thinned) {
                details.addAll(ThinnedBuilds.counts(place, tables));
            }
            builds.accept(new DetailedBuild(of(place, tables), OptionalLong.of(place.position()), thinned, details));
            details.clear();
        }
    }

    static Build of(Place place, Tables tables) throws SQLException {
        Build.Builder build = tables.builds().facts(place).toBuilder();
        Map<List<Object>, Report> reports = new LinkedHashMap<>();
        for (PartTable.Stored stored : tables.parts().of(place)) {
            Report report = report(
                    stored.part(),
                    new HashMap<>(tables.parts().durations(stored.id())),
                    tables.tests().catalog());
            reports.merge(
                    List.of(
                            report.variant(),
                            report.shard(),
                            report.complete(),
                            report.selected(),
                            report.runs().isEmpty()),
                    report,
                    Export::joinProjects);
        }
        return build.reports(reports.values()).build();
    }

    private static Report joinProjects(Report one, Report other) {
        List<TestRun> runs =
                Stream.concat(one.runs().stream(), other.runs().stream()).toList();
        return new Report(one.variant(), one.shard(), runs, one.complete(), one.selected());
    }

    private static Report report(ShardResults part, Map<Integer, Duration> durations, TestCatalog catalog) {
        // A run that is partly repeated may have a duration, which an import would not take.
        part.repeated().forEach((int test) -> durations.remove(test));
        List<TestRun> runs = new ArrayList<>();
        for (int test : part.passed()) {
            runs.add(
                    new TestRun(catalog.test(test), List.of(Attempt.PASSED), Optional.ofNullable(durations.get(test))));
        }
        for (int test : part.skipped()) {
            runs.add(new TestRun(
                    catalog.test(test), List.of(Attempt.SKIPPED), Optional.ofNullable(durations.get(test))));
        }
        for (TestRun run : part.troubled()) {
            runs.add(new TestRun(
                    run.test(), run.attempts(), Optional.ofNullable(durations.get(catalog.find(run.test())))));
        }
        runs.sort(Comparator.comparing(TestRun::test));
        runs.replaceAll(run ->
                run.withProject(part.project()).withRepeated(part.repeated().contains(catalog.find(run.test()))));
        // Only runs carry a project, and retention may have left none.
        String variant = runs.isEmpty() ? part.variant() : part.outerVariant();
        return new Report(variant, part.shard(), runs, part.complete(), part.selected());
    }
}
