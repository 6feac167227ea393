package io.fixdetect.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fixdetect.testing.PostgresServer;
import fixdetect.testing.Xgboost;
import io.fixdetect.FixDetector;
import io.fixdetect.changepoint.online.Monitor;
import io.fixdetect.model.JobName;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;

/** What each release stored must open whole. What is concluded from it may get better, so of that only the form counts. */
@ParameterizedClass
@MethodSource("releases")
class ReleasedDataTest {
    @Parameter
    private Path release;

    @TempDir
    private Path folder;

    private Path store;

    /** Release 0.1.0 had one job, without a name. */
    private String job;

    static List<Path> releases() throws IOException {
        try (Stream<Path> entries = Files.list(Cli.ROOT.resolve("fixdetect-cli/src/test/releases"))) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @BeforeEach
    void copyTheStore() throws IOException {
        store = Files.copy(release.resolve("store.db"), folder.resolve("store.db"));
        job = release.endsWith("0.1.0") ? "" : "unit";
    }

    @Test
    void everyBuildIsThere() throws IOException {
        Path history = folder.resolve("history.csv");
        Path changes = folder.resolve("changes.csv");

        Cli.run("export", "--store", store, "--job", job, history, "--changes", changes)
                .done();

        // Thinned-out builds come first, and were left out of that export.
        assertThat(rowsOf(history)).containsSubsequence(rowsOf(release.resolve("history.csv")));
        assertThat(Files.readAllLines(changes)).containsSubsequence(Files.readAllLines(release.resolve("changes.csv")));
    }

    /** The columns that every release's export has, with durations in whole milliseconds. */
    private static List<List<String>> rowsOf(Path history) {
        List<List<String>> rows = CsvMapper.shared()
                .readerFor(new TypeReference<List<List<String>>>() {})
                .with(CsvReadFeature.WRAP_AS_ARRAY)
                .readValue(history);
        int duration = rows.get(0).indexOf("duration");
        int columns = rows.get(0).indexOf("selected") + 1;
        rows.stream()
                .skip(1)
                .filter(row -> !row.get(duration).isEmpty())
                .forEach(row -> row.set(
                        duration,
                        new BigDecimal(row.get(duration))
                                .setScale(3, RoundingMode.DOWN)
                                .toString()));
        return rows.stream().map(row -> row.subList(0, columns)).toList();
    }

    @Test
    void everyDecisionAnnouncementAndSettingIsThere() {
        assertHolds(Cli.json("log", "--store", store, "--job", job), released("log.json"));
        assertHolds(Cli.json("config", "--store", store, "--job", job), released("config.json"));
    }

    @Test
    void theIssuesKeepTheirIdsCountsAndDecisionsWithAndWithoutCheckpoints() {
        JsonNode then = released("status.json");
        JsonNode opened = Cli.json("status", "--store", store, "--job", job);
        Cli.run("recompute", "--store", store, "--job", job).done();

        assertThat(Cli.json("status", "--store", store, "--job", job)).isEqualTo(opened);
        assertThat(propertiesOf(opened)).containsAll(propertiesOf(then));
        for (String count : List.of("builds", "mainBuilds", "tests", "results")) {
            assertHolds(opened.get(count), then.get(count));
        }
        for (JsonNode issue : then.get("issues")) {
            JsonNode now = Cli.json(
                    "show", "--store", store, "--job", job, issue.get("id").asString());
            for (String fact : List.of("tests", "failures", "triage")) {
                assertHolds(now.path(fact), issue.path(fact));
            }
        }
    }

    @Test
    void itTakesTheNextBuild() {
        Cli.run("record", "--store", store, "--job", job, "--build", 81, Cli.EXAMPLE.resolve("80"))
                .done();

        assertThat(Cli.json("status", "--store", store, "--job", job)
                        .get("builds")
                        .intValue())
                .isEqualTo(released("status.json").get("builds").intValue() + 1);
    }

    @Test
    void anotherJobStillWaitsForItsShardAndAReaderKeepsItsPlace() {
        assumeFalse(job.isEmpty(), "that release stored neither");

        JsonNode last = Cli.json(
                "record", "--store", store, "--job", "e2e", "--build", 1, "--shard", "b", Cli.EXAMPLE.resolve("80"));

        assertThat(last.get("open").booleanValue()).isFalse();
        assertThat(FixDetector.stored(store)
                        .job(new JobName("", job))
                        .undelivered("bot")
                        .get(0)
                        .number())
                .isEqualTo(2);
    }

    @Test
    void theDatabaseOnAServerGivesWhatTheFileGives() throws Exception {
        Path dump = release.resolve("postgres.sql.gz");
        assumeTrue(
                Files.exists(dump) && PostgresServer.isAvailable(),
                "that release had no server, or there is none here");
        PostgresServer server = PostgresServer.shared();
        String address = server.address(server.newDatabase(), PostgresServer.USER);
        try (InputStream sql = new GZIPInputStream(Files.newInputStream(dump));
                Connection connection =
                        DriverManager.getConnection(address, PostgresServer.USER, PostgresServer.PASSWORD);
                Statement restore = connection.createStatement()) {
            restore.execute(new String(sql.readAllBytes(), UTF_8));
        }

        for (String command : List.of("status", "log")) {
            Cli call = Cli.runWith(
                    Map.of("PGPASSWORD", PostgresServer.PASSWORD), command, "--store", address, "--format", "json");
            assertThat(call.done().json()).isEqualTo(Cli.json(command, "--store", store));
        }
    }

    @Test
    void theExportRestoresItsJob() {
        assumeFalse(job.isEmpty(), "that release exported only results");
        Path restored = folder.resolve("restored.db");

        Cli.run("import", "--store", restored, release.resolve("history.csv")).done();

        assertThat(Cli.json("status", "--store", restored))
                .isEqualTo(Cli.json("status", "--store", store, "--job", job));
    }

    @Test
    @EnabledIf(Xgboost.IS_AVAILABLE)
    void theModelStillSelects() throws IOException {
        Path changed = Files.writeString(folder.resolve("changed"), "src/main/java/shop/Cart.java\n");
        Path model = release.resolve("selection.model");

        JsonNode now = Cli.json(
                "select", "tests", "--store", store, "--job", job, "--model", model, "--changed-files", changed);

        assertThat(now.get("everything").isNull()).as("%s", now).isTrue();
        assertThat(propertiesOf(now)).containsAll(propertiesOf(released("selection.json")));
    }

    @Test
    void theMonitorsGoOnWhereTheyStopped() throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(release.resolve("monitors.bin")))) {
            for (int kind = 0; kind < 3; kind++) {
                Monitor monitor = Monitor.readFrom(in);

                assertThat(monitor.seen()).isEqualTo(100);
                assertThat(Stream.generate(() -> monitor.add(8)).limit(20).flatMap(alarm -> alarm.stream()))
                        .first()
                        .satisfies(alarm -> assertThat(alarm.index()).isBetween(98L, 100L));
            }
        }
    }

    private JsonNode released(String name) {
        return JsonMapper.shared().readTree(release.resolve(name));
    }

    /** Equal, but for properties that have been added since. A summary is not stored, and may be reworded. */
    private static void assertHolds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.propertyStream()
                    .filter(property -> !property.getKey().equals("summary"))
                    .forEach(property -> assertHolds(now.path(property.getKey()), property.getValue()));
        } else if (then.isArray()) {
            assertThat(now.size()).as("%s", now).isEqualTo(then.size());
            for (int i = 0; i < then.size(); i++) {
                assertHolds(now.get(i), then.get(i));
            }
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    private static Set<String> propertiesOf(JsonNode json) {
        Set<String> paths = new TreeSet<>();
        json.properties().forEach(property -> {
            paths.add(property.getKey());
            propertiesOf(property.getValue()).forEach(below -> paths.add(property.getKey() + "." + below));
        });
        if (json.isArray()) {
            json.forEach(element -> paths.addAll(propertiesOf(element)));
        }
        return paths;
    }
}
