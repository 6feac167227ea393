package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.printed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmTracesTest {
    private static final String OWN = "io.fixdetect.symptom.JvmTracesTest";

    private static Symptom symptom(Throwable thrown) {
        return Failures.symptom(OWN + "#any", printed(thrown));
    }

    private static void acquire() {
        throw new IllegalStateException("pool " + UUID.randomUUID() + " is closed\nsecond line");
    }

    private static int ping(int depth) {
        return depth < 0 ? 0 : pong(depth + 1) + 1;
    }

    private static int pong(int depth) {
        return ping(depth + 1) + 1;
    }

    @Test
    void wrappersAndThreadsDoNotMatter() {
        Symptom direct = symptom(catchThrowable(JvmTracesTest::acquire));
        Symptom wrapped = symptom(catchThrowable(
                () -> CompletableFuture.runAsync(JvmTracesTest::acquire).get()));

        assertThat(wrapped.key()).isEqualTo(direct.key());
        assertThat(wrapped.message()).isEqualTo("pool <id> is closed second line");
    }

    @Test
    void aCauseInheritsTheFramesThatItLeavesOut() {
        Throwable thrown = new RuntimeException("outer", catchThrowable(JvmTracesTest::acquire));

        assertThat(symptom(thrown).frames())
                .containsExactly(OWN + ".acquire", OWN + ".aCauseInheritsTheFramesThatItLeavesOut");
    }

    @Test
    void inheritedFramesComeBeforeThoseOfTheWrapper() {
        String trace = jvm(
                        "shop.ShopException",
                        "shop.Errors.wrap",
                        "shop.Pool.acquire",
                        "shop.Pool$$EnhancerByCGLIB$$1.acquire")
                + jvm("  Caused by: java.io.IOException", "java.io.File.open") + "\t... 2 more";

        assertThat(Failures.symptom("shop.PoolTest#a", trace).frames())
                .containsExactly("shop.Pool.acquire", "shop.Errors.wrap");
    }

    @Test
    void suppressedExceptionsAreNotTheCause() {
        Throwable root = catchThrowable(JvmTracesTest::acquire);
        Throwable outer = new RuntimeException("outer", root);
        outer.addSuppressed(new IOException("close failed", new ArithmeticException()));
        root.addSuppressed(new IOException("flush failed", new ArithmeticException()));

        assertThat(symptom(outer).title()).isEqualTo("IllegalStateException in JvmTracesTest.acquire");
    }

    @Test
    void aCircularChainEndsAtItsLastNewException() {
        Throwable inner = new IOException("inner");
        Throwable outer = new IllegalStateException("outer", inner);
        inner.initCause(outer);

        assertThat(symptom(outer).type()).isEqualTo("java.io.IOException");
    }

    @Test
    void aClassInAMessageIsNotTheType() {
        assertThat(symptom(new ClassNotFoundException("shop.Pool")).type())
                .isEqualTo("java.lang.ClassNotFoundException");
    }

    @Test
    void anOverflowIsOneSymptomWhereverItStarts() {
        Throwable overflow = catchThrowable(() -> ping(0));
        String key = symptom(overflow).key();
        StackTraceElement[] stack = overflow.getStackTrace();
        overflow.setStackTrace(Arrays.copyOfRange(stack, 1, stack.length));

        assertThat(symptom(overflow).key()).isEqualTo(key);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop.Pool$$Lambda$12/0x0000000800c0.run(Unknown Source)",
                "shop.Pool.access$100(Pool.java:1)",
                "jdk.proxy2/jdk.proxy2.$Proxy31.acquire(Unknown Source)",
                "shop.Pool$$SpringCGLIB$$0.acquire(<generated>)",
                "shop.Pool$MockitoMock$aB3x.acquire(Unknown Source)",
                "shop.Pool$HibernateProxy$Zq.acquire(Unknown Source)",
                "shop.Pool$ByteBuddy$x1.acquire(Unknown Source)",
                "jdk.internal.reflect.GeneratedMethodAccessor7.invoke(Unknown Source)",
            })
    void leavesOutGeneratedFrames(String frame) {
        String trace = "java.io.IOException\n\tat " + frame + "\n\tat shop.Cart.pay(Cart.java:1)";

        assertThat(Failures.symptom("CartTest#a", trace).frames()).containsExactly("shop.Cart.pay");
    }
}
