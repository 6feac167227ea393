package io.fixdetect.benchmarks.causal;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.causal.SuspectScores.Row;
import io.fixdetect.model.Settings;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Scores the product's suspects, beside blaming the first failing build and blaming the top frame. */
record SuspectStudy(Options options, Targets targets, PrintStream out) {
    private static final String ALL = "all simulations";
    private static final String GIT = "Git: several bugs and commits";
    private static final int JOBS_PER_REPOSITORY = 2;

    void run() throws IOException {
        Map<String, SuspectScores> results = new LinkedHashMap<>();
        SuspectScores all = new SuspectScores();
        for (Scenario scenario : Scenario.all()) {
            SuspectScores scores = new SuspectScores();
            for (Project project : scenario.projects(options.seed(), options.jobs())) {
                scores.add(
                        project,
                        IntStream.range(0, Project.BUILDS)
                                .mapToObj(project::build)
                                .toList());
            }
            results.put(scenario.toString(), scores);
            all.addAll(scores);
        }
        results.put(ALL, all);
        SuspectScores git = new SuspectScores();
        for (Project project : new Scenario(Scenario.SEVERAL_BUGS, Scenario.SEVERAL_COMMITS, false)
                .projects(-options.seed() - 2, Math.max(1, options.jobs() / JOBS_PER_REPOSITORY))) {
            git.add(project, GitProject.buildsOf(project));
        }
        results.put(GIT, git);

        printRanks("Flaky bugs", results, true);
        printRanks("Hard breaks", Map.of(ALL, all), false);
        printClaims(results);
        check(ALL, all);
        check(GIT, git);
    }

    private void printRanks(String title, Map<String, SuspectScores> results, boolean flaky) {
        Table table = new Table(
                title + ": the guilty one is first / in the first three",
                "scenario",
                "bugs",
                "commit: fixdetect",
                "first failing build",
                "top frame",
                "method: fixdetect",
                "first failing build",
                "top frame");
        results.forEach((name, scores) -> {
            List<Row> rows = scores.rows(flaky);
            table.row(
                    name,
                    rows.size(),
                    tops(rows, row -> row.ours().commit()),
                    tops(rows, row -> row.firstFailingBuild().commit()),
                    tops(rows, row -> row.topFrame().commit()),
                    tops(rows, row -> row.ours().method()),
                    tops(rows, row -> row.firstFailingBuild().method()),
                    tops(rows, row -> row.topFrame().method()));
        });
        out.println(table);
    }

    private void printClaims(Map<String, SuspectScores> results) {
        Table table = new Table(
                "What fixdetect states",
                "scenario",
                "range holds the start",
                "a commit is named",
                "it is the guilty one",
                "fix first / in three",
                "named fix is right");
        results.forEach((name, scores) -> table.row(
                name,
                scores.rangesHold(),
                scores.named(),
                scores.namedRightly(),
                tops(scores.fixes(), CulpritRanks::commit),
                scores.fixesNamedRightly()));
        out.println(table);
    }

    private static <T> String tops(List<T> rows, Function<T, Rank> rank) {
        List<Rank> ranks = rows.stream().map(rank).toList();
        return Math.round(100 * Rank.shareWithin(1, ranks)) + "% / " + Math.round(100 * Rank.shareWithin(3, ranks))
                + "%";
    }

    private void check(String name, SuspectScores scores) {
        Map<String, Function<CulpritRanks, Rank>> kinds = new LinkedHashMap<>();
        kinds.put("commit", CulpritRanks::commit);
        kinds.put("method", CulpritRanks::method);
        List<Row> flaky = scores.rows(true);
        kinds.forEach((kind, rank) -> {
            for (int places : new int[] {1, 3}) {
                Function<Function<Row, CulpritRanks>, Double> share = way -> Rank.shareWithin(
                        places, flaky.stream().map(way).map(rank).toList());
                double rival = Math.max(share.apply(Row::firstFailingBuild), share.apply(Row::topFrame));
                double ours = share.apply(Row::ours);
                targets.check(
                        name + ": flaky " + kind + " in top " + places,
                        "over " + Table.decimal(rival),
                        Table.decimal(ours),
                        ours > rival);
            }
        });
        targets.atLeast(name + ": range holds the start", Settings.DEFAULT.confidence(), scores.rangesHold());
    }
}
