package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.key;
import static io.fixdetect.symptom.Failures.symptom;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymptomsTest {
    private static final String DRAINS = "shop.PoolTest#drains";
    private static final String FILLS = "shop.PoolTest#fills";
    private static final String IN_DRAINS = "shop.PoolTest.drains";
    private static final String IN_FILLS = "shop.PoolTest.fills";
    private static final String TIMEOUT =
            "java.util.concurrent.TimeoutException: no connection to db-7:5432 after 130 ms";
    private static final String REFLECTION = "java.lang.reflect.Method.invoke";

    @Test
    void describesAnException() {
        Symptom symptom =
                symptom(DRAINS, jvm(TIMEOUT, "java.util.Queue.poll", "shop.Pool.acquire", IN_DRAINS, REFLECTION));

        assertThat(symptom.title()).isEqualTo("TimeoutException in Pool.acquire");
        assertThat(symptom.type()).isEqualTo("java.util.concurrent.TimeoutException");
        assertThat(symptom.message()).isEqualTo("no connection to <address> after <n>");
        assertThat(symptom.frames()).containsExactly("shop.Pool.acquire", IN_DRAINS);
        assertThat(symptom.files()).containsExactly("shop/Pool.java", "shop/PoolTest.java");
    }

    @Test
    void keysChangeOnlyWithTheRulesVersion() {
        assertThat(Symptoms.RULES_VERSION + ":" + key(DRAINS, jvm(TIMEOUT, "shop.Pool.acquire")))
                .isEqualTo("4:4395a220a455ce533fe3c1a5262bbe6b");
    }

    @Test
    void onePlaceInProductionIsOneSymptomForAllCallers() {
        assertThat(key(DRAINS, jvm(TIMEOUT, "shop.Pool.acquire", IN_DRAINS)))
                .isEqualTo(key(
                        "shop.CartTest#pays", jvm(TIMEOUT, "shop.Pool.acquire", "shop.Cart.pay", "shop.CartTest.pays")))
                .isNotEqualTo(key(DRAINS, jvm(TIMEOUT, "shop.Pool.release", IN_DRAINS)))
                .isNotEqualTo(key(DRAINS, jvm(TIMEOUT.replace("no connection", "lock held"), "shop.Pool.acquire")));
    }

    @Test
    void accentsAndSpacesThatLookTheSameAreTheSame() {
        String composed = "java.io.IOException: caf\u00e9 closed at 3:45 PM for everybody";
        String decomposed = "java.io.IOException:\u00a0cafe\u0301 closed at 3:45\u202fPM for everybody";

        assertThat(symptom(DRAINS, jvm(decomposed, "shop.Pool.open")))
                .isEqualTo(symptom(DRAINS, jvm(composed, "shop.Pool.open")));
    }

    @Test
    void anOddSpaceHidesNoSecret() {
        assertThat(symptom(DRAINS, "java.io.IOException: refused Authorization:\u00a0Basic\u00a0swordfish")
                        .message())
                .endsWith("Basic ***");
    }

    @Test
    void aGuardThrowsForItsCaller() {
        String trace = jvm("java.lang.IllegalStateException", "shop.Preconditions.checkState", "shop.Pool.acquire");

        assertThat(symptom(DRAINS, trace).title()).isEqualTo("IllegalStateException in Pool.acquire");
    }

    @Test
    void anAssertStatementInProductionIsAPlace() {
        String trace = jvm("java.lang.AssertionError", "shop.Pool.grow", "shop.Pool.acquire");

        assertThat(key(DRAINS, trace + jvm("", IN_DRAINS))).isEqualTo(key(FILLS, trace + jvm("", IN_FILLS)));
    }

    @ParameterizedTest
    @CsvSource({
        "java.lang.AssertionError, org.junit.Assert.fail",
        "java.lang.AssertionError, shop.Support.sameJson",
        "java.lang.AssertionError: basket total differs greatly, shop.BaseTest.sameTotal",
        "java.lang.AssertionError: basket total differs greatly, shop.BasketAssert.hasTotal",
        "java.util.concurrent.TimeoutException: gave up on the supplier, shop.Util.waitFor",
        "java.util.concurrent.TimeoutException: condition not met, shop.Support.waitUntilReady",
        "java.util.concurrent.TimeoutException: gave up on the supplier, shop.TestUtils.spin",
        "java.lang.IllegalStateException: gave up on the supplier, shop.PoolTest.checkSize",
    })
    void aSharedHelperDoesNotJoinTests(String header, String helper) {
        assertThat(key(DRAINS, jvm(header, helper, IN_DRAINS))).isNotEqualTo(key(FILLS, jvm(header, helper, IN_FILLS)));
        assertThat(key(DRAINS, jvm(header, helper))).isNotEqualTo(key(FILLS, jvm(header, helper)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            expected: <PAID> but was: <NEW>         | expected: <PAID> but was: <null>
            status expected:<[pai]d> but was:<[ol]d> | status expected:<[paid]> but was:<[new]>
            expected [a] but found [b]              | expected [a] but found [c, d]
            state was starting                      | state was stopped
            wrong output: lorem ipsum               | wrong output: dolor
            None != 3                               | Status.new != 3
            1 row left                              | 12 rows left
            """)
    void theValuesOfAnAssertionMayVary(String one, String other) {
        assertThat(key(DRAINS, jvm("java.lang.AssertionError: " + one, IN_DRAINS)))
                .isEqualTo(key(DRAINS, jvm("java.lang.AssertionError: " + other, IN_DRAINS)));
        assertThat(key(DRAINS, "AssertionError", one)).isEqualTo(key(DRAINS, "AssertionError", other));
    }

    @Test
    void labelsTellTheAssertionsOfOneTestApart() {
        assertThat(key(DRAINS, "AssertionError", "size ==> expected: <1> but was: <0>"))
                .isNotEqualTo(key(DRAINS, "AssertionError", "name ==> expected: <a> but was: <b>"));
    }

    @ParameterizedTest
    @CsvSource({
        "drains(int)[1], drains(int)[2]",
        "drains[a b], drains[c]",
        "drains(int) [1] a, drains(int) [2] b",
        "[1] a, [2] b",
        "one is enough, two are too many",
    })
    void invocationsOfOneMethodShareASymptom(String one, String other) {
        String trace = jvm("java.lang.AssertionError", "org.junit.Assert.fail", IN_DRAINS, REFLECTION);

        assertThat(key("shop.PoolTest#" + one, trace)).isEqualTo(key("shop.PoolTest#" + other, trace));
    }

    @Test
    void sentencesThatStartAlikeAreDifferentTests() {
        assertThat(key("Cart#add() counts", "", "Failed")).isNotEqualTo(key("Cart#add() rejects", "", "Failed"));
    }

    @Test
    void aFailingFixtureIsOneSymptomForItsClass() {
        String trace = jvm("java.lang.AssertionError", "org.junit.Assert.fail", "shop.BaseTest.setUp", REFLECTION);

        assertThat(key(DRAINS, trace)).isEqualTo(key(FILLS, trace)).isNotEqualTo(key("shop.CartTest#pays", trace));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.junit.runners.model.TestTimedOutException: test timed out after 5 seconds",
                "java.lang.Exception: test timed out after 5000 milliseconds",
                "java.util.concurrent.TimeoutException: %s() timed out after 5 seconds",
                "org.opentest4j.AssertionFailedError: execution timed out after 100 ms",
            })
    void aTimedOutTestIsOneSymptomWhereverItWas(String header) {
        String drains = header.replace("%s", "drains");

        assertThat(key(DRAINS, jvm(drains, "shop.Pool.acquire", IN_DRAINS)))
                .isEqualTo(key(
                        DRAINS, jvm(drains, "shop.Cart.add") + jvm("Caused by: java.io.IOException", "shop.Io.read")))
                .isNotEqualTo(key(FILLS, jvm(header.replace("%s", "fills"), "shop.Pool.acquire", IN_FILLS)));
    }

    @ParameterizedTest
    @CsvSource({
        "'', ''",
        "java.lang.NullPointerException, ''",
        "'', Failed",
        "'', Timeout",
        "'', expected true",
        "'', expected:<1> but was:<0>",
        "'', order status expected:<PAID> but was:<NEW>",
        "failure, exited with error code 1",
        "'', src/cart/total_test.cpp:21",
        "TypeError, Cannot read properties of undefined (reading 'id')",
    })
    void withoutATraceAGenericMessageBelongsToItsTest(String type, String message) {
        assertThat(key(DRAINS, type, message)).isNotEqualTo(key(FILLS, type, message));
    }

    @Test
    void withoutATraceADistinctiveMessageJoinsTests() {
        assertThat(key(DRAINS, "java.net.ConnectException", "Connection refused: localhost:4001"))
                .isEqualTo(key(
                        FILLS,
                        "java.lang.RuntimeException",
                        "java.net.ConnectException: Connection refused: 10.0.0.7:80"));
    }

    @Test
    void withNoInformationTheTestIsTheSymptom() {
        assertThat(Symptoms.of(new TestId(DRAINS), Failure.UNKNOWN).title()).isEqualTo("PoolTest#drains fails");
    }

    @ParameterizedTest
    @CsvSource({
        "com.acme.shop.PoolTest#a, com.acme.Pool.acquire",
        "org.apache.kafka.PoolTest#a, org.apache.kafka.Pool.acquire",
        "io.github.ann.PoolTest#a, io.github.ann.Pool.acquire",
    })
    void theTestsPackageMarksTheProject(String test, String own) {
        String trace = jvm(TIMEOUT, "com.vendor.Io.read", "io.github.bob.Io.read", "org.apache.http.Io.read", own);

        assertThat(symptom(test, trace).frames()).containsExactly(own);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PoolTest#a", "acceptance.PoolTest#a", "drains the pool"})
    void withoutASharedPackageAllButLibrariesIsOwn(String test) {
        String trace = jvm(TIMEOUT, "io.netty.Channel.read", "com.acme.Pool.acquire", "org.junit.Runner.run");

        assertThat(symptom(test, trace).frames()).containsExactly("com.acme.Pool.acquire");
    }
}
