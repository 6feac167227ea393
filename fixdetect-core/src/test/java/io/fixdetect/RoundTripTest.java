package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.fixdetect.ingest.History;
import io.fixdetect.ingest.HistoryCsvWriter;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Build;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Retention;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An import of an export gives a store that holds the same, says the same, and takes later builds in the same way. */
class RoundTripTest {
    /** Keys, what is derived, and what is written with the tests' numbers. The builds that are read back cover the latter. */
    private static final Set<String> OWN_TO_A_STORE = Set.of(
            "state",
            "old_state",
            "restore_points",
            "published",
            "symptoms",
            "tests",
            "durations",
            "jobs.writes",
            "builds.seq",
            "builds.news",
            "announcements.for_delivery",
            "failures.id",
            "parts.id",
            "parts.runs",
            "parts.build",
            "parts.passed",
            "parts.skipped",
            "parts.repeated",
            "attempts.part",
            "attempts.test",
            "attempts.failure",
            "exemplars.test",
            "exemplars.failure",
            "settings");

    @TempDir
    private Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("fixdetect.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void givesTheSameStore(long seed) throws IOException, SQLException {
        RandomJob job = new RandomJob(seed);
        StoredDetector store = FixDetector.stored(folder.resolve("store.db"));
        boolean thins = seed % 2 == 1;
        if (thins) {
            store.configure(
                    settings ->
                            settings.withConfidence(0.9).withMeasure("ochiai").withBound(0.1),
                    retention -> new Retention(8, 4));
        }
        fill(store, job);

        StoredDetector copy = FixDetector.stored(folder.resolve("copy.db"));
        copy.importFrom(History.source(export(store), History.Layout.AUTO, warning -> fail(warning.toString())));

        assertThat(rowsOf("copy.db")).isEqualTo(rowsOf("store.db"));
        assertThat(runsOf(copy)).containsExactlyElementsOf(runsOf(store));
        assertThat(buildsOf(copy)).isEqualTo(buildsOf(store));
        assertThat(copy.settings()).isEqualTo(store.settings());
        assertThat(copy.retention()).isEqualTo(store.retention());
        assertThat(copy.analysis().results()).isEqualTo(store.analysis().results());
        // Until it is recomputed, a store may show a failure's text that retention has already dropped.
        assertThat(copy.analysis()).isEqualTo(thins ? store.recompute() : store.analysis());
        for (int later = 0; later < 4; later++) {
            Build build = job.nextBuild();
            assertThat(copy.record(build)).isEqualTo(store.record(build));
        }
    }

    private static void fill(StoredDetector store, RandomJob job) {
        for (int build = 0; build < 20; build++) {
            store.record(job.nextBuild());
            List<Issue> issues = job.oneIn(2) ? store.analysis().issues() : List.of();
            if (!issues.isEmpty()) {
                long number = store.decide(job.nextDecision(issues)).number();
                if (job.oneIn(4)) {
                    store.undo(number);
                }
            }
        }
    }

    private Path export(StoredDetector store) throws IOException {
        Path file = folder.resolve("history.csv");
        try (HistoryCsvWriter csv = new HistoryCsvWriter(Files.newBufferedWriter(file), Writer.nullWriter())) {
            for (DetailedBuild build : buildsOf(store)) {
                csv.write(build);
            }
        }
        return file;
    }

    private static List<DetailedBuild> buildsOf(StoredDetector store) {
        List<DetailedBuild> builds = new ArrayList<>();
        store.exportWhole(builds::add);
        return builds;
    }

    private static List<TestRun> runsOf(StoredDetector store) {
        return buildsOf(store).stream()
                .flatMap(detailed -> detailed.build().reports().stream())
                .flatMap(report -> report.runs().stream())
                .toList();
    }

    /** Asks the file for its tables and columns, so that one which the export forgets cannot go unnoticed. */
    private Map<String, List<String>> rowsOf(String file) throws SQLException {
        Map<String, List<String>> rows = new TreeMap<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(file))) {
            for (String table : strings(connection, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
                if (!OWN_TO_A_STORE.contains(table)) {
                    List<String> cells =
                            strings(connection, "SELECT name FROM pragma_table_info('" + table + "')").stream()
                                    .filter(column -> !OWN_TO_A_STORE.contains(table + "." + column))
                                    .map(column -> "quote(" + column + ")")
                                    .toList();
                    rows.put(
                            table,
                            strings(
                                    connection,
                                    "SELECT " + String.join(" || ' ' || ", cells) + " FROM " + table + " ORDER BY 1"));
                }
            }
        }
        return rows;
    }

    private static List<String> strings(Connection connection, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            while (result.next()) {
                values.add(result.getString(1));
            }
        }
        return values;
    }
}
