package io.fixdetect.store.jdbc;

import io.fixdetect.history.CompactBuild;
import java.sql.SQLException;

/** The tables of a store, within one transaction. */
record Tables(
        Sql sql,
        SettingsTable settings,
        TestTable tests,
        BuildTable builds,
        PartTable parts,
        DecisionTable decisions,
        Announcements announcements,
        Checkpoints checkpoints) {
    static Tables of(Sql sql) {
        TestTable tests = new TestTable(sql);
        return new Tables(
                sql,
                new SettingsTable(sql),
                tests,
                new BuildTable(sql),
                new PartTable(sql, tests),
                new DecisionTable(sql),
                new Announcements(sql),
                new Checkpoints(sql));
    }

    CompactBuild load(Place build) throws SQLException {
        return new CompactBuild(
                builds.facts(build),
                parts.of(build).stream().map(PartTable.Stored::part).toList());
    }
}
