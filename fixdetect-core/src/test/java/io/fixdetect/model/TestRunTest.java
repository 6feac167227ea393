package io.fixdetect.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestRunTest {
    @ParameterizedTest
    @CsvSource({"P,PASSED", "F,FAILED", "S,SKIPPED", "FP,FLAKY", "FPP,FLAKY", "PF,FAILED", "FS,FAILED", "SP,PASSED"})
    void theLastAttemptThatRanDecides(String attempts, Result expected) {
        assertThat(run(attempts).result()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"F,P,FAILED", "FP,P,FLAKY", "FP,F,FAILED", "S,P,PASSED", "S,S,SKIPPED"})
    void runsOfUnknownOrderAreNotRetries(String one, String other, Result expected) {
        assertThat(run(one).alongside(run(other)).result()).isEqualTo(expected);
        assertThat(run(other).alongside(run(one)).result()).isEqualTo(expected);
    }

    @Test
    void joinedRunsAddTheDurationsThatAreKnown() {
        TestRun timed = new TestRun(new TestId("a.B#c"), List.of(Attempt.PASSED), Optional.of(Duration.ofSeconds(2)));

        assertThat(timed.alongside(timed).duration()).contains(Duration.ofSeconds(4));
        assertThat(run("P").alongside(timed).duration()).contains(Duration.ofSeconds(2));
    }

    @Test
    void needsAnAttempt() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TestRun.of("a.B#c"))
                .withMessageContaining("a.B#c");
    }

    private static TestRun run(String attempts) {
        return TestRun.of(
                "a.B#c",
                attempts.chars()
                        .mapToObj(c -> switch (c) {
                            case 'P' -> Attempt.PASSED;
                            case 'S' -> Attempt.SKIPPED;
                            default -> Attempt.failed(Failure.UNKNOWN);
                        })
                        .toArray(Attempt[]::new));
    }
}
