package io.fixdetect.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilesTest {
    private static final TestFiles FILES = new TestFiles("""
            cart/src/test/java/shop/CartTest.java
            cart/src/test/resources/shop/CartTest.xml
            cart/src/main/java/shop/Cart.java
            cart/src/test/java/shop/BaseTest.java
            cart/src/test/java/shop/SmokeTest.java
            mail/src/test/java/shop/SmokeTest.java
            mail/src/test/java/mail/CartTest.java
            app/src/test/kotlin/pay/CardTest.kt
            api/tests/test_cart.py
            api/tests/test_health.py
            jobs/tests/test_health.py
            web/src/cart.test.ts
            web/src/Cart.tsx
            web/src/index.test.ts
            admin/src/index.test.ts
            web/e2e/pay.spec.ts
            go/pay/internal/pool/pool_test.go
            go/pay/internal/pool/drain_test.go
            go/mail/pool/pool_test.go
            go/pay/root_test.go
            tests/Shop.Tests/Cart/TotalTests.cs
            tests/Mail.Tests/TotalTests.cs
            tests/Flat/LabelTests.cs
            tests/Unit/PriceTest.php
            spec/models/user_spec.rb
            """.lines().toList());

    private static String filesOf(String test, String trace) {
        return String.join(" ", FILES.of(new TestId(test), new Failure("", "", trace)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop.CartTest#totals                         | cart/src/test/java/shop/CartTest.java
            shop.CartTest                                | cart/src/test/java/shop/CartTest.java
            shop.CartTest$Empty$Twice#totals             | cart/src/test/java/shop/CartTest.java
            shop.CartTest.Empty#totals                   | cart/src/test/java/shop/CartTest.java
            shop.SmokeTest#starts                        | cart/src/test/java/shop/SmokeTest.java mail/src/test/java/shop/SmokeTest.java
            gone.CartTest#totals                         | ''
            com.shop.pay.CardTest#pays                   | app/src/test/kotlin/pay/CardTest.kt
            com.shop.gift.CardTest#pays                  | ''
            tests.test_cart#test_total[1.5]              | api/tests/test_cart.py
            tests.test_cart.TestEmpty.TestTwice#test_it  | api/tests/test_cart.py
            tests/test_cart.py::TestEmpty::test_total    | api/tests/test_cart.py
            src/cart.test.ts#Cart > adds up              | web/src/cart.test.ts
            src\\cart.test.ts#adds up                    | web/src/cart.test.ts
            pay.spec.ts#pays by card                     | web/e2e/pay.spec.ts
            pay.spec.ts › Checkout#pays by card          | web/e2e/pay.spec.ts
            /ci/work/admin/src/index.test.ts#starts      | admin/src/index.test.ts
            /ci/work/gone/src/index.test.ts#starts       | ''
            /app/src/cart.test.ts#adds up                | web/src/cart.test.ts
            example.org/gone/pool#TestDrain              | ''
            Cart adds up#Cart adds up                    | ''
            Cart#adds up                                 | ''
            example.org/mail/pool#TestDrain              | go/mail/pool/pool_test.go
            example.org/pay/internal/pool#TestDrain      | go/pay/internal/pool/drain_test.go go/pay/internal/pool/pool_test.go
            Shop.Tests.Cart.TotalTests#Adds              | tests/Shop.Tests/Cart/TotalTests.cs
            Mail.Tests.TotalTests+Empty#Adds             | tests/Mail.Tests/TotalTests.cs
            Shop.Labels.LabelTests(1.5)#Prints           | tests/Flat/LabelTests.cs
            Other.TotalTests#Adds                        | tests/Mail.Tests/TotalTests.cs tests/Shop.Tests/Cart/TotalTests.cs
            Tests\\Unit\\PriceTest#testRounds            | tests/Unit/PriceTest.php
            spec.models.user_spec#has a name             | spec/models/user_spec.rb
            """)
    void byTheName(String test, String files) {
        assertThat(filesOf(test, "")).isEqualTo(files);
    }

    @Test
    void anInheritedTestIsInTheFileOfItsOwnClassAndGoesWithThat() {
        String trace =
                "java.lang.AssertionError\n\tat shop.Cart.total(Cart.java:3)\n\tat shop.BaseTest.totals(BaseTest.java:9)";

        assertThat(filesOf("shop.CartTest#totals", trace)).isEqualTo("cart/src/test/java/shop/CartTest.java");
        assertThat(filesOf("shop.GoneTest#totals", trace + "\n\tat shop.GoneTest.totals(GoneTest.java:9)"))
                .isEmpty();
    }

    @Test
    void aSecondClassOfAFileIsFoundByItsFrame() {
        assertThat(filesOf(
                        "shop.OtherTest#totals",
                        "java.lang.AssertionError\n\tat shop.OtherTest.totals(CartTest.java:9)"))
                .isEqualTo("cart/src/test/java/shop/CartTest.java");
    }

    @Test
    void aTitleIsFoundByItsTrace() {
        String trace = """
                Error: expect(received).toBe(expected)
                    at total (/ci/work/web/src/Cart.tsx:3:9)
                    at Object.<anonymous> (/ci/work/admin/src/index.test.ts:12:5)
                    at run (/ci/work/node_modules/jest-circus/test/cart.test.ts:1:1)""";

        assertThat(filesOf("Cart adds up#Cart adds up", trace)).isEqualTo("admin/src/index.test.ts");
        assertThat(filesOf("src/index.test.ts#starts", trace)).isEqualTo("admin/src/index.test.ts");
    }

    @Test
    void aTraceChoosesAmongTheFilesThatANameFits() {
        assertThat(filesOf("tests.test_health#test_up", """
                Traceback (most recent call last):
                  File "/ci/work/jobs/tests/test_health.py", line 4, in test_up
                    assert up()
                AssertionError""")).isEqualTo("jobs/tests/test_health.py");
        assertThat(filesOf(
                        "example.org/pay/internal/pool#TestDrain",
                        "=== RUN   TestDrain\n    drain_test.go:14: got 1, want 0\n--- FAIL: TestDrain (0.00s)"))
                .isEqualTo("go/pay/internal/pool/drain_test.go");
        assertThat(
                        filesOf(
                                "src/index.test.ts#starts",
                                "  src/index.test.ts:1:50 › starts\n\n    Error: no\n\n        at /ci/work/web/src/index.test.ts:1:77"))
                .isEqualTo("web/src/index.test.ts");
        assertThat(filesOf("example.org/v2#TestRoot", "    root_test.go:14: got 1, want 0"))
                .isEqualTo("go/pay/root_test.go");
        assertThat(
                        filesOf(
                                "Other.TotalTests#Adds",
                                "Xunit.Sdk.TrueException: no\n   at Other.TotalTests.Adds() in D:\\a\\my shop\\tests\\Mail.Tests\\TotalTests.cs:line 12"))
                .isEqualTo("tests/Mail.Tests/TotalTests.cs");
    }
}
