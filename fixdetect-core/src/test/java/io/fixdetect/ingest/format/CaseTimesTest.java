package io.fixdetect.ingest.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.values.Numbers;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaseTimesTest {
    @Test
    void readsATimeAsAnyOtherNumberOfSecondsAlsoWhenItComesAgain() {
        List<String> times = List.of(
                "0.5", "0.500", "0.05", "0.005", "5.", "5.0", "9.999", "10.5", "0.0005", "1,234", "0,5", "1.e2", "-.5",
                "0.5s", ".5", "0", "");
        for (int round = 0; round < 2; round++) {
            for (String time : times) {
                assertThat(CaseTimes.parse(time)).as(time).isEqualTo(Numbers.seconds(time));
            }
        }
    }
}
