package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Small reports that each stand for a way in which real tools mislead, from the files to the verdict. */
class CasesTest {
    private static final Path CASES = Cli.ROOT.resolve("fixdetect-cli/src/test/cases");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "error-outside-tests, 1, 1, 0, false, integration",
        "pytest-reruns,       0, 0, 1, true,  tests.test_shop#test_checkout",
        "class-setup-retried, 2, 0, 1, true,  shop.OrderIT#initializationError",
        "same-display-name,   3, 1, 0, false, shop.CartTest#[2] false",
        "browser-projects,    1, 1, 0, false, cart.spec.ts#shows the total"
    })
    void oneBuild(String name, int passed, int failed, int flaky, boolean gatePasses, String failingTest) {
        Cli recorded = record("1", CASES.resolve(name));
        JsonNode results = recorded.json().get("results");

        assertThat(Stream.of("passed", "failed", "flaky")
                        .map(result -> results.get(result).intValue()))
                .containsExactly(passed, failed, flaky);
        assertThat(recorded.status()).isEqualTo(gatePasses ? 0 : 1);
        assertThat(recorded.json().get("failures").findValuesAsString("test")).containsExactly(failingTest);
    }

    @Test
    void browsersAreVariants() {
        JsonNode failures =
                record("1", CASES.resolve("browser-projects")).json().get("failures");

        assertThat(failures.findValuesAsString("variant")).containsExactly("webkit");
    }

    @ParameterizedTest
    @CsvSource({"aborted-test, 1, 0", "restored-report, 2, 1", "address-in-test-name, 3, 0"})
    void oneIssueWhetherAnalysedOrRecorded(String name, int failures, int cleanRuns) throws IOException {
        recordAll(name);

        for (JsonNode status :
                List.of(Cli.json("analyze", CASES.resolve(name)), Cli.json("status", "--store", store()))) {
            assertThat(status.get("issues")).singleElement().satisfies(issue -> {
                assertThat(issue.get("failures").intValue()).as("%s", issue).isEqualTo(failures);
                assertThat(issue.get("cleanRuns").intValue()).as("%s", issue).isEqualTo(cleanRuns);
                assertThat(issue.get("tests")).hasSize(1);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"other-assertion", "other-locator"})
    void aBreakInAFlakyTestIsStoppedAndItsRevertIsNot(String name) throws IOException {
        List<Cli> builds = recordAll(name);

        assertThat(builds).map(Cli::status).containsExactly(1, 0, 0, 0, 1);
        assertThat(builds.get(4).json().get("failures").findValuesAsString("verdict"))
                .containsExactly("NEW");
        assertThat(Cli.json("analyze", CASES.resolve(name)).get("issues")).hasSize(2);
        assertThat(record("6", CASES.resolve(name + "/3")).status()).isZero();
    }

    private List<Cli> recordAll(String name) throws IOException {
        try (Stream<Path> builds = Files.list(CASES.resolve(name))) {
            return builds.sorted()
                    .map(build -> record(build.getFileName().toString(), build))
                    .toList();
        }
    }

    private Cli record(String build, Path reports) {
        return Cli.run(
                "record",
                "--store",
                store(),
                "--build",
                build,
                "--fail-on",
                "new,reopened",
                "--format",
                "json",
                reports);
    }

    private Path store() {
        return folder.resolve("ci.db");
    }
}
