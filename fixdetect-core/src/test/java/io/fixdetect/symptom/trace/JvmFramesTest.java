package io.fixdetect.symptom.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmFramesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app//shop.Pool.acquire(Pool.java:1)                           | shop.Pool.acquire
            loader/shop@1.2/shop.Pool.acquire(Pool.java:1) ~[shop.jar:1]  | shop.Pool.acquire
            shop.Pool.lambda$acquire$12(Pool.java:1)                      | shop.Pool.acquire
            shop.Pool$Slot$3.run(Unknown Source)                          | shop.Pool$Slot.run
            shop.Pool$acquire$2$1.invokeSuspend(Pool.kt:1)                | shop.Pool.acquire
            shop.Pool.acquire$lambda-3(Pool.kt:1)                         | shop.Pool.acquire
            shop.Pool$_acquire_closure2$_closure5.doCall(Pool.groovy:1)   | shop.Pool.acquire
            shop.Pool$$anonfun$acquire$1.apply(Pool.scala:1)              | shop.Pool.acquire
            shop.Pool$.$anonfun$acquire$4(Pool.scala:1)                   | shop.Pool.acquire
            shop.PoolSpec.takes 1.5 l/s (or so)(PoolSpec.groovy:1)        | shop.PoolSpec.takes 1.5 l/s (or so)
            """)
    void namesAFrameAsItWasWritten(String frame, String name) {
        assertThat(JvmFrames.parse("at " + frame).map(Frame::name)).contains(name);
    }
}
