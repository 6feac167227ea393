package io.fixdetect.history;

import io.fixdetect.state.JobState;

/** What the main branch has built, and how its tests have run. */
public record MainHistory(
        TestCatalog catalog,
        CommitGraph commits,
        MainBuilds builds,
        SuiteHistory suite,
        TestHistories tests,
        SideRuns sideRuns,
        BuildLog log) {

    public static MainHistory in(JobState state, TestCatalog catalog) {
        CommitGraph commits = new CommitGraph(state);
        MainBuilds builds = new MainBuilds(state, commits);
        return new MainHistory(
                catalog,
                commits,
                builds,
                new SuiteHistory(state, catalog),
                new TestHistories(state, catalog, builds),
                new SideRuns(state, builds),
                new BuildLog(state));
    }
}
