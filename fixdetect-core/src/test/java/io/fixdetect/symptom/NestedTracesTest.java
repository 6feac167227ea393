package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.key;
import static io.fixdetect.symptom.Failures.printed;
import static io.fixdetect.symptom.Failures.symptom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JVM failures that hold more than one stack or exception. */
class NestedTracesTest {
    private static final String OWN = "io.fixdetect.symptom.NestedTracesTest";
    private static final String DRAINS = "shop.PoolTest#drains";
    private static final String TIMEOUT = "java.util.concurrent.TimeoutException: no leader";
    private static final String OWN_FRAMES =
            jvm("", "shop.Cluster.elect", "shop.PoolTest.drains").substring(1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\n\"a\" daemon prio=5 tid=3 runnable\njava.lang.Thread.State: RUNNABLE\n        at FRAME\n",
                "\n\"a\" #7 prio=5\n   java.lang.Thread.State: BLOCKED\n\tat FRAME\n\t- locked <0x1>\n\tat FRAME\n\n",
                " \"a\" Id=1 WAITING\n\tat FRAME\n\n\"b\" Id=2 RUNNABLE\n\n",
                "\nThread[a,5,main]\n\tat FRAME\n\tat java.base/java.lang.Thread.run(Thread.java:1)\n",
                "\nThread a (TIMED_WAITING):\n  at FRAME\n",
            })
    void aThreadDumpInAMessageIsNotTheStack(String dump) {
        String trace = TIMEOUT + dump.replace("FRAME", "shop.Queue.take(Queue.java:1)") + OWN_FRAMES;
        Symptom plain = symptom(DRAINS, TIMEOUT + "\n" + OWN_FRAMES);

        assertThat(symptom(DRAINS, trace)).isEqualTo(plain);
        assertThat(key(DRAINS, jvm("java.lang.RuntimeException", "shop.Cart.pay") + "Caused by: " + trace))
                .isEqualTo(plain.key());
    }

    @Test
    void norIsOneBelowTheStack() {
        String plain = TIMEOUT + "\n" + OWN_FRAMES;

        assertThat(symptom(DRAINS, plain + "\n" + jvm("\"a\" #7 prio=5", "shop.Queue.take")))
                .isEqualTo(symptom(DRAINS, plain));
    }

    @Test
    void aMessageMayNameAThread() {
        assertThat(symptom(DRAINS, "java.io.IOException: held by \"a\" Id=3\n" + OWN_FRAMES)
                        .title())
                .isEqualTo("IOException in Cluster.elect");
    }

    @Test
    void readsPastTheJdksOwnDump() {
        String dump = Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(true, true))
                .map(Object::toString)
                .collect(Collectors.joining());

        assertThat(symptom(OWN + "#any", printed(new TimeoutException("no leader\n" + dump))))
                .isEqualTo(symptom(OWN + "#any", printed(new TimeoutException("no leader"))));
    }

    private static String keyOfAll(int idle, int total) {
        return key(
                OWN + "#keyOfAll",
                printed(catchThrowable(
                        () -> assertAll("cart", () -> assertEquals(4, idle), () -> assertEquals(90, total)))));
    }

    private static String keyOfSoft(int idle, int total) {
        return key(
                OWN + "#keyOfSoft",
                printed(catchThrowable(() -> assertSoftly(softly -> {
                    softly.assertThat(idle).isEqualTo(4);
                    softly.assertThat(total).isEqualTo(90);
                }))));
    }

    @Test
    void softAssertionsAreToldApartByThoseThatFailed() {
        assertThat(keyOfAll(3, 90))
                .isEqualTo(keyOfAll(2, 90))
                .isNotEqualTo(keyOfAll(4, 80))
                .isNotEqualTo(keyOfAll(3, 80));
        assertThat(keyOfSoft(3, 90))
                .isEqualTo(keyOfSoft(2, 90))
                .isNotEqualTo(keyOfSoft(4, 80))
                .isNotEqualTo(keyOfSoft(3, 80));
    }

    @Test
    void aTearDownThatFailsAsWellChangesNothing() {
        String first = jvm("java.io.IOException: pipe is broken", "shop.Pool.acquire", "shop.PoolTest.drains");
        String second = jvm("java.lang.NullPointerException", "shop.PoolTest.tearDown");
        String both = jvm("""
                org.opentest4j.MultipleFailuresError: Multiple Failures (2 failures)
                \tjava.io.IOException: pipe is broken
                \tjava.lang.NullPointerException: <no message>""", "org.junit.vintage.TestRun.result")
                + ("Suppressed: " + first + "Suppressed: " + second).replaceAll("(?m)^", "\t");

        assertThat(key(DRAINS, both)).isEqualTo(key(DRAINS, first));
    }

    @Test
    void failuresThatTheRunnerJoinsWithoutTheirFramesAreOneSymptomForTheClass() {
        String trace = jvm("""
                org.opentest4j.MultipleFailuresError: Multiple Failures (2 failures)
                \tjava.lang.NullPointerException: <no message>
                \tjava.lang.NullPointerException: <no message>""", "org.junit.vintage.TestRun.result");
        String checks = trace.replaceFirst("NullPointerException", "AssertionError");

        assertThat(symptom(DRAINS, trace).title()).isEqualTo("NullPointerException in PoolTest");
        assertThat(key(DRAINS, trace))
                .isEqualTo(key("shop.PoolTest#fills", trace))
                .isNotEqualTo(key("shop.CartTest#pays", trace));
        assertThat(key(DRAINS, checks)).isNotEqualTo(key("shop.PoolTest#fills", checks));
    }

    @Test
    void anExceptionMayMoveToAnotherPackage() {
        assertThat(key(DRAINS, jvm("org.raft.NoGroupException: gone", "shop.Pool.close")))
                .isEqualTo(key(DRAINS, jvm("org.raft.errors.NoGroupException: gone", "shop.Pool.close")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NO_SLOT shop.PoolException: none left",
                "[E42] shop.PoolException: none left",
                "java.io.IOException: NO_SLOT shop.PoolException: none left",
                "org.rpc.RemoteException(shop.PoolException): none left"
            })
    void findsTheTypeBehindACodeOrAWrapper(String header) {
        String trace = jvm(header, "shop.Pool.acquire");

        assertThat(symptom(DRAINS, trace).type()).isEqualTo("shop.PoolException");
        assertThat(symptom(DRAINS, trace).message()).isEqualTo("none left");
        assertThat(key(DRAINS, jvm("java.lang.Error", "shop.Cart.pay") + "Caused by: " + trace))
                .isEqualTo(key(DRAINS, trace));
    }

    @Test
    void theCodeCounts() {
        assertThat(key(DRAINS, jvm("NO_SLOT shop.PoolException", "shop.Pool.acquire")))
                .isNotEqualTo(key(DRAINS, jvm("CLOSED shop.PoolException", "shop.Pool.acquire")));
    }
}
