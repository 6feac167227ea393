package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;

class ChangeCommandsTest {
    private static final Path LATENCY = Cli.ROOT.resolve("examples/latency.csv");

    @TempDir
    private Path folder;

    private Path csv(String text) throws IOException {
        return Files.writeString(folder.resolve("s.csv"), text.replace('/', '\n'));
    }

    private static List<Integer> indexes(JsonNode result) {
        return result.get("changePoints")
                .valueStream()
                .map(point -> point.get("index").asInt())
                .toList();
    }

    @Test
    void needsNoSettingsForTheExample() {
        assertThat(indexes(Cli.json("changepoints", LATENCY))).containsExactly(45, 90);
        assertThat(Cli.run("changepoints", LATENCY).done().out())
                .contains("2 change points in 140 rows of milliseconds", "2026-04-15: up from 1", "slope from 0 to 0.");
    }

    @Test
    void peltMinimisesSquaredErrorPlusThePenaltyOnTheValuesAsGiven() throws IOException {
        Path file = csv("value/1000000001/NaN/1000000001/1000000003/1000000003");

        JsonNode cheap = Cli.json("changepoints", file, "--method", "pelt", "--penalty", 3.9);

        assertThat(indexes(cheap)).containsExactly(3);
        assertThat(cheap.at("/changePoints/0/before").asDouble()).isEqualTo(1_000_000_001);
        assertThat(cheap.at("/changePoints/0/after").asDouble()).isEqualTo(1_000_000_003);
        assertThat(indexes(Cli.json("changepoints", file, "--method", "pelt", "--penalty", 4.1)))
                .isEmpty();
        assertThat(indexes(Cli.json("changepoints", file, "--penalty", 1, "--min-size", 3)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pelt", "fpop", "binseg", "e-divisive", "edm", "cusum", "focus", "bayesian"})
    void everyMethodFindsAStep(String method) throws IOException {
        Path file = csv("value" + "/1/2/3/2".repeat(10) + "/11/12/13/12".repeat(10));

        assertThat(indexes(Cli.json("changepoints", file, "--method", method)))
                .singleElement()
                .isIn(method.equals("cusum") ? List.of(38, 39, 40) : List.of(40));
    }

    @Test
    void drawsAChartInWhichLabelsStayText() throws Exception {
        Path file = csv("<b>,<i>&" + "/<script>,1".repeat(9) + "/<script>,5".repeat(9));
        Path svg = folder.resolve("s.svg");

        Cli.run("changepoints", file, "--svg", svg).done();

        Document chart =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
        assertThat(chart.getElementsByTagName("script").getLength()).isZero();
        assertThat(chart.getDocumentElement().getTextContent())
                .contains("<script>", "1 change point in 18 rows of <i>&");
    }

    @Test
    void aSpikeDoesNotFlattenTheChart() throws IOException {
        Path svg = folder.resolve("s.svg");

        Cli.run("changepoints", csv("value" + "/1/2/3".repeat(9) + "/90000" + "/2/1/3".repeat(9)), "--svg", svg)
                .done();

        assertThat(svg).content().contains("1 spike cut off", ">3<");
    }

    @Test
    void explainsWhyItFindsNoChange() throws IOException {
        Path file = csv("value/1/2/3/4/5/6/7/8");

        assertThat(Cli.run("changepoints", file).done().out()).contains("a trend, from 1 to 8");
        assertThat(Cli.run("changepoints", file, "--method", "edm").done().err())
                .contains("--min-size of 24");
    }

    @Test
    void refusesSettingsThatMakeNoSense() throws IOException {
        Path file = csv("value/1/5/2/7");

        Cli.run("changepoints", file, "--method", "magic").assertRefused("no method magic");
        Cli.run("changepoints", file, "--method", "auto", "--penalty", 3).assertRefused("--penalty is not for auto");
        Cli.run("changepoints", file, "--penalty", -1).assertRefused("penalty must be");
        Cli.run("changepoints", file, "--min-size", 0).assertRefused("at least 1");
        Cli.run("changepoints", file, "--cost", "binomial").assertRefused("s.csv: the binomial cost");
        Cli.run("changepoints", file, "--svg", file).assertRefused("would overwrite");
        Cli.run("changepoints", folder.resolve("none.csv")).assertRefused("none.csv");
    }

    @Test
    void reportsASlowerTestFromAHistoryAndFromItsStore() throws IOException {
        Path history = csv("build,test,outcome,duration"
                + IntStream.range(0, 40)
                        .mapToObj(n ->
                                "/" + n + ",a.B#c,pass," + ((n < 25 ? 2 : 5) + n % 3 * 0.1) + "/" + n + ",a.B#d,pass,1")
                        .collect(Collectors.joining()));
        Path store = folder.resolve("ci.db");
        Cli.run("import", "--store", store, history).done();

        assertThat(Cli.run("slowdowns", history).done().out()).contains("1 of 2 tests", "a.B#c", " in #25");
        assertThat(Cli.json("slowdowns", "--store", store)
                        .at("/slowdowns/0/build")
                        .asString())
                .isEqualTo("25");
        assertThat(Cli.json("slowdowns", history, "--min-ratio", 3).get("slowdowns"))
                .isEmpty();
        Cli.run("slowdowns").assertRefused("either a PATH or --store");
        Cli.run("slowdowns", csv("build,test,outcome/1,a.B#c,pass")).assertRefused("has no duration");
    }
}
