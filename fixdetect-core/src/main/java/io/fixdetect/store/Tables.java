package io.fixdetect.store;

import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.symptom.SymptomCache;
import java.util.function.Supplier;

/**
 * One job's tables, within one transaction.
 *
 * @param id what its rows have in their column {@code job}
 */
public record Tables(
        Sql sql,
        int id,
        SettingsTable settings,
        TestTable tests,
        BuildTable builds,
        ShardTable shards,
        DecisionTable decisions,
        Outbox outbox,
        PublishedTable published,
        MutedTable muted,
        OwnersTable owners,
        SavedState state,
        SeenReportTable seenReports,
        Thinning thinning) {

    static Tables of(Sql sql, int job, Store.Access access) {
        SettingsTable settings = new SettingsTable(sql, job);
        TestTable tests = new TestTable(sql, job);
        BuildTable builds = new BuildTable(sql, job);
        ShardTable shards = new ShardTable(sql, job, tests, new FailureTable(sql, job, access != Store.Access.READ));
        DecisionTable decisions = new DecisionTable(sql, job);
        return new Tables(
                sql,
                job,
                settings,
                tests,
                builds,
                shards,
                decisions,
                new Outbox(sql, job),
                new PublishedTable(sql, job),
                new MutedTable(sql, job),
                new OwnersTable(sql, job, builds),
                new SavedState(sql, job),
                new SeenReportTable(sql, job),
                new Thinning(sql, job, settings, tests, builds, shards, decisions));
    }

    public TestCatalog catalog() {
        return tests.catalog();
    }

    public CompactBuild load(BuildTable.Entry build) {
        SymptomCache symptoms = new SymptomCache();
        return new CompactBuild(
                builds.facts(build.place()),
                shards.of(build.place()).stream()
                        .map(shard -> shards.results(shard, symptoms))
                        .toList(),
                build.open(),
                symptoms);
    }

    /** Does some work, and then takes back all that it wrote. Nothing may use these tables afterwards. */
    public <T> T rollingBack(Supplier<T> work) {
        tests.saveNewTests();
        sql.update("SAVEPOINT trial");
        T result = work.get();
        tests.saveNewTests();
        sql.update("ROLLBACK TO trial");
        return result;
    }
}
