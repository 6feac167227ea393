package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.key;
import static io.fixdetect.symptom.Failures.symptom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherLanguagesTest {
    static Stream<Arguments> exceptions() {
        return Stream.of(
                arguments("KeyError in pool.acquire", "pool.py", """
                        Traceback (most recent call last):
                          File "CHECKOUT/shop/pool.py", line 17, in acquire
                            return self.idle[name]
                          File "/usr/lib/python3.11/collections/__init__.py", line 17, in __getitem__
                            raise KeyError(key)
                        KeyError: 'db'

                        The above exception was the direct cause of the following exception:

                        Traceback (most recent call last):
                          File "CHECKOUT/tests/test_pool.py", line 17, in test_drains
                            pool.acquire()
                        shop.PoolError: empty
                        """),
                arguments("TimeoutError in pool.acquire", "shop/pool.py", """
                            def test_drains():
                        >       pool.acquire()

                        tests/test_pool.py:17:
                        _ _ _ _ _ _ _ _

                            def acquire(self):
                        >       raise TimeoutError("no connection")
                        E       TimeoutError: no connection

                        shop/pool.py:17: TimeoutError
                        """),
                arguments("OSError in pool.acquire", "shop/pool.py", """
                        tests/test_pool.py:17: in test_drains
                            pool.acquire()
                        shop/pool.py:17: in acquire
                            db.connect()
                        CHECKOUT/.venv/lib/python3.12/site-packages/db/core.py:17: in connect
                            raise OSError(98)
                        E   OSError: [Errno 98] Address already in use
                        """),
                arguments("RangeError in Pool.acquire", "pool.js", """
                        Error: cannot pay
                            at Object.<anonymous> (CHECKOUT/test/pool.test.js:17:3) {
                          [cause]: RangeError [ERR_OUT_OF_RANGE]: bad port
                              at connect (node:net:17:3)
                              at CHECKOUT/node_modules/pg/client.js:17:3
                              at async Pool.acquire [as take] (CHECKOUT/src/pool.js:17:3)
                        }
                        """),
                arguments("TypeError in pool.acquire", "src/pool.ts", """
                        TypeError: idle is not iterable
                         ❯ Module.acquire src/pool.ts:17:3
                         ❯ src/pool.test.ts:17:3
                        """),
                arguments("panic in Pool.Acquire", "pool.go", """
                        panic: runtime error: index out of range [17] with length 17 [recovered]

                        goroutine 17 [running]:
                        testing.tRunner.func1.2({0x5a, 0xc0})
                        \t/usr/local/go/src/testing/testing.go:17 +0x238
                        panic({0x5a?, 0xc0?})
                        \t/usr/local/go/src/runtime/panic.go:17 +0x21f
                        container/list.(*List).Remove(...)
                        \t/usr/local/go/src/container/list/list.go:17
                        example.com/shop/pool.(*Pool).Acquire.func2(0xc0)
                        \tCHECKOUT/pool/pool.go:17 +0x1d
                        """),
                arguments("IOException in Pool.AcquireAsync", "Pool.cs", """
                        System.AggregateException: One or more errors occurred.
                         ---> System.IO.IOException: Pipe is broken.
                           at System.IO.Pipe.Read(Byte[] buffer)
                           at Shop.Pool`1.<AcquireAsync>d__17.MoveNext() in CHECKOUT/Pool.cs:line 17
                           --- End of inner exception stack trace ---
                           at Shop.Tests.PoolTests.Drains() in CHECKOUT/PoolTests.cs:line 17
                        """),
                arguments("IOException in Pool.Acquire", "Pool.cs", """
                        Shop.CartException : cannot pay
                          ----> System.IO.IOException : Pipe is broken.
                           at Shop.Cart.Pay() in CHECKOUT/Cart.cs:line 17
                        --IOException
                           at Shop.Pool.<>c__DisplayClass17_0.<Acquire>b__0() in CHECKOUT/Pool.cs:line 17
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exceptions")
    void findsThePlaceWhateverTheCheckoutLineAndTest(String title, String file, String trace) {
        Symptom symptom = symptom("PoolTests#one", trace.replace("CHECKOUT", "/home/ci/work"));

        assertThat(symptom.title()).isEqualTo(title);
        assertThat(symptom.files()).first().isEqualTo(file);
        assertThat(key(
                        "CartTests#two",
                        trace.replace("CHECKOUT", "D:\\agent 2\\s").replace("17", "230")))
                .isEqualTo(symptom.key());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "    pool_test.go:12: got VALUE, want full",
                "pool_test.go:9:\n\tError Trace:\t/ci/pool_test.go:9\n\tError:  \tNot equal:\n\t\tactual  : VALUE",
                "tests/helpers.py:3: in same\n    assert a == b\nE   assert VALUE == 3",
                "Error: expect(received).toBe(expected)\n\nReceived: VALUE\n    at same (/ci/src/same.js:3:1)",
                "Error: thrown: \"Exceeded timeout of 5000 ms for a test.\n    at VALUE (/ci/src/pool.js:3:1)",
                "Expected: 3\nBut was: VALUE\n   at Shop.Same.Size() in /ci/Same.cs:line 3",
            })
    void aFailedCheckBelongsToItsTestWhateverTheValue(String trace) {
        String empty = trace.replace("VALUE", "empty");

        assertThat(symptom("pool#one", empty).files()).hasSize(1);
        assertThat(key("pool#one", empty))
                .isEqualTo(key("pool#one", trace.replace("VALUE", "half")))
                .isNotEqualTo(key("pool#two", empty));
    }
}
