package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.key;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that run one method: its parameterised invocations, and the subclasses that inherit it. */
class TestMethodsTest {
    private static final String REFLECTION = "java.lang.reflect.Method.invoke";

    private static String failure(int expected, String method) {
        String header = "java.lang.AssertionError: expected: <%d> but was: <0>".formatted(expected);
        return jvm(header, "org.junit.Assert.assertEquals", method, REFLECTION);
    }

    private static String methodOf(String test, String trace) {
        return TestMethods.of(new TestId(test), new Failure("", "", trace)).value();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop.PoolTest#drains(int, String)[2] | shop.PoolTest#drains
            shop.PoolTest#drains(int)[2] (3)     | shop.PoolTest#drains
            shop.PoolTest[mysql]#drains          | shop.PoolTest#drains
            tests.test_pool#test_drains[a-b]     | tests.test_pool#test_drains
            tests.test_pool#test_drains[a]@db    | tests.test_pool#test_drains
            Shop.PoolTests#Drains(size: 3)       | Shop.PoolTests#Drains
            shop/pool#TestDrains/empty_pool      | shop/pool#TestDrains
            shop/pool#TestSuite/TestDrains/empty | shop/pool#TestSuite/TestDrains
            shop/pool#TestSuite/TestDrains       | shop/pool#TestSuite/TestDrains
            Tests/Pool#drains                    | Tests/Pool#drains
            shop.PoolTest#[2] false (2)          | shop.PoolTest#[2] false (2)
            pool#drains 2 slots                  | pool#drains 2 slots
            shop.PoolTest                        | shop.PoolTest
            """)
    void findsTheMethodInAName(String test, String method) {
        assertThat(TestMethods.of(new TestId(test))).isEqualTo(new TestId(method));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drains(int)[1]    | drains(int)[2]
            [1] true          | [2] false (2)
            repetition 1 of 5 | repetition 4 of 5
            1 slot            | 2 slots
            """)
    void invocationsShareTheirMethodAndSymptomWhateverTheyExpect(String one, String other) {
        String drains = "shop.PoolTest.drains";

        assertThat(methodOf("shop.PoolTest#" + other, failure(2, drains))).isEqualTo("shop.PoolTest#drains");
        assertThat(key("shop.PoolTest#" + one, failure(1, drains)))
                .isEqualTo(key("shop.PoolTest#" + other, failure(2, drains)));
    }

    @Test
    void equalDisplayNamesOfTwoMethodsStayApart() {
        assertThat(key("shop.PoolTest#[2] false", failure(1, "shop.PoolTest.drains")))
                .isNotEqualTo(key("shop.PoolTest#[2] false (2)", failure(1, "shop.PoolTest.fills")));
    }

    @Test
    void injectedArgumentsAreNoParameters() {
        assertThat(key("shop.PoolTest#drains(Path)", failure(1, "shop.PoolTest.drains")))
                .isNotEqualTo(key("shop.PoolTest#drains(Path)", failure(2, "shop.PoolTest.drains")));
    }

    @Test
    void aFixtureIsNotTheTestsMethod() {
        assertThat(methodOf("shop.PoolTest#drains", failure(1, "shop.PoolTest.connect")))
                .isEqualTo("shop.PoolTest#drains");
        assertThat(methodOf("shop.PoolTest#[1] a", failure(1, "shop.PoolTest.initPool")))
                .isEqualTo("shop.PoolTest#[1] a");
    }

    @Test
    void aParameterInAMessageDoesNotCount() {
        String pytest = "tests/test_pool.py:3: in test_a\n    assert ok, name\nE   AssertionError: no slot for %s";
        String go = "pool_test.go:9: %s: got 1, want %d";

        assertThat(key("tests.test_pool#test_a[one]", pytest.formatted("ann")))
                .isEqualTo(key("tests.test_pool#test_a[two]", pytest.formatted("bob")));
        assertThat(key("pool#TestDrains/half_full", go.formatted("half full", 2)))
                .isEqualTo(key("pool#TestDrains/empty", go.formatted("empty", 0)));
    }

    @Test
    void theRowsOfAJestTableAreKnownByTheirTrace() {
        String plain = "Error: expect(received).toBe(expected)\n\nExpected: %d\n    at toBe (/ci/a.test.js:6:65)";
        String each = plain + "\n    at Object.<anonymous> (/ci/node_modules/jest-each/build/index.js:80:140)";

        assertThat(key("doubles 1#doubles 1", each.formatted(2)))
                .isEqualTo(key("doubles 4#doubles 4", each.formatted(8)))
                .isNotEqualTo(key("halves 4#halves 4", each.formatted(2)));
        assertThat(methodOf("a.test.js#doubles 4", each.formatted(8))).isEqualTo("a.test.js#doubles %s");
        assertThat(key("a#doubles 1", plain.formatted(2))).isNotEqualTo(key("a#doubles 4", plain.formatted(2)));
    }

    @Test
    void anInheritedTestIsOneSymptomForAllSubclasses() {
        String trace = failure(1, "shop.PoolTest.drains");

        assertThat(key("shop.PoolTest#drains", trace))
                .isEqualTo(key("shop.FairPoolTest#drains", trace))
                .isEqualTo(key("shop.LazyPoolTest#drains()", trace))
                .isNotEqualTo(key("shop.FairPoolTest#drains", failure(1, "shop.FairPoolTest.drains")));
        assertThat(key("shop.FairPoolTest#[1] a", trace)).isEqualTo(key("shop.LazyPoolTest#[2] b", trace));
    }

    @Test
    void soIsOneThatPythonTakesFromAnotherModule() {
        String trace = "tests/base.py:3: in test_a\n    assert idle\nE   assert 0";

        assertThat(key("tests.test_fair.TestFair#test_a", trace))
                .isEqualTo(key("tests.test_lazy.TestLazy#test_a", trace));
    }
}
