package io.fixdetect.ingest.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.ReadingTest;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Pollution;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Verification;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsJsonTest extends ReadingTest {
    private static final String VERIFIED = """
        {"issue": "1a", "verdict": "CONFIRMED", "after": {"failed": 0, "runs": 50, "rate": 0}, "before": {"failed": 3, "runs": 9},
         "confidence": 0.99, "commit": "c1", "modified": false, "against": null, "detail": "", "time": "2026-01-05T10:00:00Z", "more": []}""";

    @Test
    void readsAVerification() throws InputException {
        assertThat(VerificationJson.read("v.json", VERIFIED))
                .isEqualTo(new Decision.Verify(
                        "1a",
                        new Verification(
                                Verification.Verdict.CONFIRMED,
                                new Tally(0, 50),
                                new Tally(3, 9),
                                0.99,
                                new Verification.Code("c1", false, ""),
                                "",
                                Instant.parse("2026-01-05T10:00:00Z"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "issue"     | "other"      | /issue
        "after"     | "other"      | /after
        "time"      | "other"      | /time
        "confidence"| "other"      | expected a number at /confidence
        "failed": 0 | "other": 0   | expected a whole number at /after/failed
        "runs": 9   | "runs": 2    | cannot fail 3 of 2 runs at /before
        CONFIRMED   | SURE         | /verdict
        false       | "no"         | expected true or false at /modified
        """)
    void aVerificationThatHasBeenChangedIsRefused(String part, String replacement, String cause) {
        assertThatThrownBy(() -> VerificationJson.read("v.json", VERIFIED.replace(part, replacement)))
                .hasMessageContainingAll("v.json:", "is not the JSON of fixdetect verify", cause);
    }

    @Test
    void readsAVictimAndPassesOverAnyOtherVerdict() throws InputException {
        String json = """
            {"victim": "a.T#x", "verdict": "VICTIM", "pollutedBy": ["a.T#y"], "cleaner": null, "failure": {"message": "m"}}""";

        assertThat(PollutionJson.read("p.json", json))
                .contains(new Decision.Polluted(
                        new Pollution(
                                new TestId("a.T#x"), List.of(new TestId("a.T#y")), List.of(), Optional.empty(), ""),
                        new Failure("", "m", "")));
        assertThat(PollutionJson.read("p.json", "{\"victim\": \"a.T#x\", \"verdict\": \"FLAKY\"}"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "null",
                "[]",
                "{\"victim\": \" \"}",
                "{\"victim\": \"a\", \"verdict\": \"VICTIM\"}",
                "{\"victim\": \"a\", \"verdict\": \"VICTIM\", \"pollutedBy\": [null]}"
            })
    void otherJsonNamesNoVictim(String json) {
        assertThatThrownBy(() -> PollutionJson.read("p.json", json))
                .hasMessageContaining("is not the JSON of fixdetect polluters confirm");
    }

    @Test
    void theFilesOfThePolluterAgentAreJoined() throws IOException {
        String report = """
            {"tests": ["a.T#%s"], "polluters": [{"test": "a.T", "changes": [{"root": "%1$s"}]}], "stopped": null}""";
        Path named = write("POLLUTERS-1.json", report.formatted("x"));
        write("more/POLLUTERS-2.json", report.formatted("y"));

        StateChanges found = PolluterReports.read(List.of(dir, named)).orElseThrow();

        assertThat(found.tests()).map(TestId::value).containsExactly("a.T#x", "a.T#y");
        assertThat(found.polluters().get(new TestId("a.T")))
                .map(StateChanges.Difference::root)
                .containsExactlyInAnyOrder("x", "y");
        assertThat(found.stopped()).isEmpty();
        assertThatThrownBy(() -> PolluterReports.read(List.of(write("other.json", "{}"))))
                .hasMessageContaining("is not a report of the polluter agent");
    }
}
