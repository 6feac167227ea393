package io.fixdetect.ingest.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatedIdsTest {
    @ParameterizedTest
    @ValueSource(strings = {"a.B#row[%d]", "a.Class%dTest#startsTheWholeApplication", "%d"})
    void findsJustTheIdsThatComeAgainWhereverTheyDiffer(String format) {
        List<TestRun> runs = IntStream.concat(IntStream.range(0, 5000), IntStream.of(7, 4999, 7))
                .mapToObj(i -> TestRun.of(format.formatted(i), Attempt.PASSED))
                .toList();

        assertThat(RepeatedIds.in(runs))
                .extracting(TestId::value)
                .containsExactlyInAnyOrder(format.formatted(7), format.formatted(4999));
    }
}
