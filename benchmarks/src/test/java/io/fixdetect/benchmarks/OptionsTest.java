package io.fixdetect.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void theLaterOfTwoOptionsHolds() {
        assertThat(Options.parse("--data", "a", "--seed", "-3", "--jobs", "2", "--data", "b"))
                .isEqualTo(new Options(Path.of("b"), -3, 2));
    }

    @Test
    void namesTheMistake() {
        assertRefused("--jobs must be from 1", "--jobs", "0");
        assertRefused("--seed needs a whole number, not x", "--seed", "x");
        assertRefused("--data needs a value", "--data");
        assertRefused("unknown option --fast", "--fast");
    }

    private static void assertRefused(String message, String... args) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Options.parse(args))
                .withMessageStartingWith(message);
    }
}
