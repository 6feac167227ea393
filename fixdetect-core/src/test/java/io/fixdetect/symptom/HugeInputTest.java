package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.symptom;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** At these sizes, recursion overflows the stack and quadratic work does not end. */
class HugeInputTest {
    static List<String> pieces() {
        return GroupingPropertiesTest.PIECES;
    }

    @ParameterizedTest(name = "piece {index}")
    @MethodSource("pieces")
    void aMegabyteOfAnyPieceGivesAShortSymptom(String piece) {
        String text = "password=" + piece.repeat(1_000_000 / piece.length());

        assertThat(symptom("a.BTest#c", text).message()).hasSizeLessThanOrEqualTo(300);
    }

    @Test
    void readsALongChainOfCausesThatInheritADeepStack() {
        String trace = jvm("java.lang.Error") + "\tat shop.Pool.run(Pool.java:1)\n".repeat(100_000)
                + "Caused by: java.lang.Error\n\t... 100000 more\n".repeat(50_000)
                + "Caused by: java.io.IOException\n\t... 100000 more\n";

        assertThat(symptom("shop.PoolTest#a", trace).title()).isEqualTo("IOException in Pool.run");
    }
}
