package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class StatusViewTest {
    @TempDir
    private static Path folder;

    private static Path store;

    /** Two builds a day for 100 days, up to now. */
    @BeforeAll
    static void importHistory() throws IOException {
        StringBuilder csv = new StringBuilder("build,time,test,outcome\n");
        for (int build = 1; build <= 200; build++) {
            Instant time = Instant.now().minus(Duration.ofHours(6 + 12L * (200 - build)));
            Map<String, Boolean> failed = Map.of(
                    "shop.PoolTest#drains",
                    build % 5 == 0,
                    "shop.PoolTest#fills",
                    build > 150 && build % 20 == 3,
                    "shop.CartTest#adds",
                    build > 150 && build < 160,
                    "shop.CartTest#removes",
                    false);
            for (String test : failed.keySet()) {
                csv.append(build + "," + time + "," + test + (failed.get(test) ? ",fail\n" : ",pass\n"));
            }
        }
        store = folder.resolve("ci.db");
        Cli.run("import", "--store", store, Files.writeString(folder.resolve("runs.csv"), csv))
                .done();
        Cli.run("assign", "--store", store, idOf("fills"), "@Acme/Pool").done();
    }

    private static String idOf(String test) {
        return Cli.json("show", "--store", store, test).at("/issues/0/id").asString();
    }

    private static List<String> tests(Object... options) {
        List<Object> all = new ArrayList<>(List.of("status", "--store", store));
        all.addAll(List.of(options));
        return Cli.json(all.toArray())
                .get("issues")
                .valueStream()
                .map(issue -> issue.at("/tests/0").asString().replaceAll(".*#", ""))
                .toList();
    }

    @Test
    void sinceAddsThePeriodAndTheOneBefore() {
        JsonNode period = Cli.json("status", "--store", store, "--since", "30d").get("period");

        // Of the 12 builds with drains, #155 was broken anyway; of the 2 with fills, none was.
        assertThat(Stream.of("builds", "redBuilds", "opened", "fixed", "reopened")
                        .map(key -> period.get(key).asInt()))
                .containsExactly(60, 13, 2, 1, 0);
        assertThat(period.at("/before/redBuilds").asInt()).isEqualTo(12);
        assertThat(Cli.json("status", "--store", store).has("period")).isFalse();
        assertThat(Cli.run("status", "--store", store, "--since", "30d").done().out())
                .containsPattern("Its last failure was on \\d{4}-")
                .containsPattern("Builds that flakes turned red +13 of 60 \\(22%\\) +12 of 60 \\(20%\\)");
        assertThat(Cli.run("status", "--store", store, "--since", "1h", "--format", "markdown")
                        .done()
                        .out())
                .contains("No build ran in");
    }

    @Test
    void filtersAndSorts() {
        assertThat(tests()).containsExactly("drains", "fills", "adds");
        assertThat(tests("--state", "Fixed,not-run")).containsExactly("adds");
        assertThat(tests("--owner", "acme/pool")).containsExactly("fills");
        assertThat(tests("--owner", "none")).containsExactly("drains", "adds");
        assertThat(tests("--search", "PoolTest.fills")).containsExactly("fills");
        assertThat(tests("--sort", "first")).containsExactly("fills", "adds", "drains");
        assertThat(Cli.run("status", "--store", store, "--sort", "owner").done().out())
                .containsSubsequence("Owned by @Acme/Pool:", "#fills", "Without an owner:", "#drains", "#adds");
        assertThat(Cli.run("status", "--store", store, "--owner", "nobody")
                        .done()
                        .out())
                .contains("No issue matches.");
    }

    @Test
    void refusesWhatItCannotRead() {
        Cli.run("status", "--store", store, "--since", "lately").assertRefused("'lately' starts no period", "30d");
        Cli.run("status", "--store", store, "--since", "2999-01-01").assertRefused("not in the past");
        Cli.run("status", "--store", store, "--state", "flaky").assertRefused("'flaky' is no state", "not-run");
    }

    @Test
    void showTakesATestsName() {
        assertThat(Stream.of("shop.PoolTest#drains", "PoolTest.drains", "pooltest::drains")
                        .map(StatusViewTest::idOf))
                .containsOnly(idOf("drains"));
        assertThat(Cli.run("show", "--store", store, "CartTest").done().out())
                .contains("It failed in 9 of 50 runs (18%) from #151 to #200", "#151 FFFFFFFFF...");
        assertThat(Cli.run("show", "--store", store, "shop.CartTest#removes")
                        .done()
                        .out())
                .contains("has not failed");
        Cli.run("show", "--store", store, "PoolTest").assertRefused("fits 2 tests", "shop.PoolTest#fills");
        Cli.run("show", "--store", store, "rains").assertRefused("there is no issue rains");
    }

    @Test
    void aMergeTakesNothingFromTheSurvivor() throws IOException {
        Path copy = Files.copy(store, folder.resolve("merged.db"));
        String survivor = idOf("drains");
        String other = idOf("fills");
        for (List<String> step : List.of(
                List.of("mute", survivor, "--until", "14d"),
                List.of("assign", survivor, "ada"),
                List.of("mute", other, "--until", "1d"),
                List.of("mute", other, "--until", "now"),
                List.of("assign", other, "bob"),
                List.of("link", other, "https://tracker.invalid/7"),
                List.of("merge", other, survivor))) {
            Cli.run(Stream.concat(step.stream(), Stream.of("--store", copy)).toArray())
                    .done();
        }

        JsonNode triage =
                Cli.json("status", "--store", copy, "--search", "muted #7").at("/issues/0/triage");
        assertThat(triage.get("assignee").asString()).isEqualTo("ada");
        Cli.run("assign", "--store", copy, other, "").done();
        assertThat(Cli.json("show", "--store", copy, survivor).get("owners")).isEmpty();
    }
}
