package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.model.TestId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TestsCsvTest extends ReadingTest {
    @Test
    void aTestMayLackItsPathOrDuration() throws IOException {
        Path csv = write("tests.csv", "Test;Path;Duration\ntotal;src\\total.py;1,5\nadds up the total;;\n");

        assertThat(TestsCsv.read(csv))
                .containsExactly(
                        new TestsCsv.Row(new TestId("total"), "src/total.py", Optional.of(Duration.ofMillis(1500))),
                        new TestsCsv.Row(new TestId("adds up the total"), "", Optional.empty()));
    }

    @Test
    void columnsAreReadUnderTheirUsualNamesAndAllOthersAreNamed() throws IOException {
        Path csv = write("tests.csv", "Test name,File,Duration (s),Owner\na.BTest,BTest.java,2,Ann\n");

        assertThat(TestsCsv.read(csv, warnings::add))
                .containsExactly(
                        new TestsCsv.Row(new TestId("a.BTest"), "BTest.java", Optional.of(Duration.ofSeconds(2))));
        assertOneWarning("\"Owner\" is ignored");
    }

    @Test
    void aRowOfTotalsIsRefused() throws IOException {
        Path csv = write("tests.csv", "test,path,duration\na.BTest,BTest.java,2\nTotal,,2\n");

        assertThatThrownBy(() -> TestsCsv.read(csv)).hasMessageContaining("tests.csv:3: the row is a total");
    }
}
