package io.fixdetect.service;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.ingest.historycsv.Detail;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.ShardTable;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.SymptomCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns stored builds back into ones with reports. */
public final class Export {
    private Export() {}

    /** Hands over all builds, the first with the details of the whole store. Returns how many those were. */
    public static int whole(Tables tables, Consumer<DetailedBuild> builds) {
        List<Detail> details = new StoreDetails(tables).export();
        List<BuildTable.Entry> all = tables.builds().all();
        for (BuildTable.Entry build : all) {
            details.addAll(BuildState.export(build, tables));
            builds.accept(new DetailedBuild(
                    of(build, tables), OptionalLong.of(build.place().position()), build.thinned(), details));
            details.clear();
        }
        return all.size();
    }

    /** Hands over the builds that are kept whole, and returns how many others there are. */
    public static int keptWhole(Tables tables, Consumer<Build> builds) {
        List<BuildTable.Entry> all = tables.builds().all();
        all.stream().filter(build -> !build.thinned()).forEach(build -> builds.accept(of(build, tables)));
        return (int) all.stream().filter(BuildTable.Entry::thinned).count();
    }

    static Build of(BuildTable.Entry build, Tables tables) {
        Build facts = tables.builds().facts(build.place());
        Map<TestInVariant, Integer> attempts = new HashMap<>();
        facts.reruns()
                .forEach(rerun -> attempts.put(new TestInVariant(rerun.variant(), rerun.test()), rerun.attempts()));
        Map<List<Object>, Report> reports = new LinkedHashMap<>();
        for (ShardTable.Entry shard : tables.shards().of(build.place())) {
            Report report = report(
                    tables.shards().results(shard, new SymptomCache()),
                    tables.shards().durations(shard),
                    attempts,
                    tables.catalog());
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
        return facts.toBuilder().reports(reports.values()).build();
    }

    private static Report joinProjects(Report one, Report other) {
        List<TestRun> runs =
                Stream.concat(one.runs().stream(), other.runs().stream()).toList();
        return new Report(one.variant(), one.shard(), runs, one.complete(), one.selected());
    }

    /** Of a test that passed all its reruns, only the number of attempts is stored. */
    private static Report report(
            ShardResults results,
            Map<Integer, Duration> durations,
            Map<TestInVariant, Integer> attempts,
            TestCatalog catalog) {
        // A run that is partly repeated may have a duration, which an import would not take.
        results.repeated().forEach((int test) -> durations.remove(test));
        List<TestRun> runs = new ArrayList<>();
        for (int test : results.passed()) {
            int passes = attempts.getOrDefault(new TestInVariant(results.variant(), catalog.test(test)), 1);
            runs.add(new TestRun(
                    catalog.test(test),
                    Collections.nCopies(passes, Attempt.PASSED),
                    Optional.ofNullable(durations.get(test))));
        }
        for (int test : results.skipped()) {
            runs.add(new TestRun(
                    catalog.test(test), List.of(Attempt.SKIPPED), Optional.ofNullable(durations.get(test))));
        }
        for (TestRun run : results.troubled()) {
            runs.add(new TestRun(
                    run.test(),
                    run.attempts(),
                    run.attempts().size() > 1
                            ? run.duration()
                            : Optional.ofNullable(durations.get(catalog.find(run.test())))));
        }
        runs.sort(Comparator.comparing(TestRun::test));
        runs.replaceAll(run -> run.withProject(results.project())
                .withRepeated(results.repeated().contains(catalog.find(run.test()))));
        // Only runs carry a project, and retention may have left none.
        String variant = runs.isEmpty() ? results.variant() : results.outerVariant();
        return new Report(variant, results.shard(), runs, results.complete(), results.selected());
    }
}
