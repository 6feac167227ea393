package io.fixdetect.cli.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.TestId;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilterTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.BTest#plain | a.BTest#plain",
                "a.BTest#withDir(Path) | a.BTest#withDir",
                "a.BTest#param(int, String)[2] | a.BTest#param",
                "a.BTest#param{int, String}[2] | a.BTest#param",
                "a.BTest#old[0: a, b] | a.BTest#old*",
                "a.BTest#twice (2) | a.BTest#twice",
                "a.BTest$Inner#deep(TestInfo) | a.BTest$Inner#deep",
                "a.BTest$when empty#deep | a.BTest,a.BTest$*",
                "a.BTest#[1] one, two | a.BTest",
                "a.BTest#initializationError | a.BTest",
                "tests.test_b.TestPool#test_c[1-2] | tests.test_b.TestPool#test_c[1-2]",
                "tests.test_b#test_c[<tmp>/a] | tests.test_b#test_c",
                "b.test.js#pool > drains | b.test.js#pool > drains"
            })
    void namesATestAsItsRunnerSelectsIt(String test, String entry) {
        assertThat(TestFilter.of(List.of(new TestId(test)))).isEqualTo(entry);
    }

    @Test
    void namesEachMethodOnce() {
        assertThat(TestFilter.of(
                        List.of(new TestId("a.B#c(int)[1]"), new TestId("a.B#c(int)[2]"), new TestId("a.B#d"))))
                .isEqualTo("a.B#c,a.B#d");
    }

    @Test
    void namesTheClassesOfMoreTestsThanAVariableHolds() {
        List<TestId> many = IntStream.range(0, 20_000)
                .mapToObj(number -> new TestId("a.B#test" + number))
                .toList();

        assertThat(TestFilter.of(many)).isEqualTo("a.B");
    }

    @Test
    void widensToNestedClassesOrToAllTests() {
        assertThat(TestFilter.wider(List.of(new TestId("a.B#c")))).isEqualTo("a.B,a.B$*");
        assertThat(TestFilter.wider(List.of(new TestId("The pool#c")))).isEmpty();
    }
}
