package io.fixdetect.store;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.fixdetect.tracking.Part;
import io.fixdetect.tracking.TestCatalog;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a stored build back into one with reports. */
final class Export {
    private Export() {}

    static Build of(Place place, Tables tables) throws SQLException {
        Build.Builder build = tables.builds().facts(place).toBuilder();
        Map<List<String>, Report> reports = new LinkedHashMap<>();
        for (PartTable.Stored stored : tables.parts().of(place)) {
            Report report = report(
                    stored.part(),
                    tables.parts().durations(stored.id()),
                    tables.tests().catalog());
            reports.merge(List.of(report.variant(), report.shard()), report, Export::joinProjects);
        }
        return build.reports(reports.values()).build();
    }

    private static Report joinProjects(Report one, Report other) {
        List<TestRun> runs =
                Stream.concat(one.runs().stream(), other.runs().stream()).toList();
        return new Report(one.variant(), one.shard(), runs, one.complete(), one.selected());
    }

    private static Report report(Part part, Map<Integer, Duration> durations, TestCatalog catalog) {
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
        return new Report(part.outerVariant(), part.shard(), runs, part.complete(), part.selected());
    }
}
