package io.fixdetect.ingest.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.HistoryContract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JUnitXmlTest extends ReportFormatContract {
    private static final String FAILURE =
            "<%1$s message='" + HistoryContract.escaped(MESSAGE) + "'>" + TRACE + "</%1$s>";

    @Override
    Class<JUnitXml> format() {
        return JUnitXml.class;
    }

    @Override
    String fileName() {
        return "TEST-a.T.xml";
    }

    @Override
    String report(Case... cases) {
        return Fixtures.suite(Stream.of(cases)
                .map(one -> "<testcase classname='a.T' name='" + one.name() + "' time='0.5'>"
                        + switch (one.attempts()) {
                            case "F" -> FAILURE.formatted("failure");
                            case "FP" -> FAILURE.formatted("flakyFailure");
                            case "FF" -> FAILURE.formatted("failure") + FAILURE.formatted("rerunFailure");
                            case "S" -> "<skipped/>";
                            default -> "";
                        }
                        + "</testcase>")
                .toArray(String[]::new));
    }

    @Override
    String reportOfFailedSetUp() {
        return Fixtures.suite(Fixtures.testCase("", FAILURE.formatted("error")));
    }

    @Test
    void isRecognisedBehindALongComment() throws IOException {
        Path file = write("r.xml", "<!--" + "licence ".repeat(10_000) + "-->" + report(new Case("x", "P")));

        assertThat(history(file)).flatMap(Fixtures::runs).containsExactly("a.T#x P");
    }
}
