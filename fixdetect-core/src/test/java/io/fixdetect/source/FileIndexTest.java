package io.fixdetect.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileIndexTest {
    private static final FileIndex FILES = new FileIndex(List.of(
            "a/src/test/java/shop/CartTest.java",
            "b/src/test/java/mail/CartTest.java",
            "c/src/test/kotlin/FlatTest.kt",
            "tests/unit/test_cart.py",
            "internal/pool/pool_test.go",
            "web/cart.spec.ts",
            "shop.md"));

    @ParameterizedTest
    @CsvSource({
        "shop.CartTest$Empty#totals, a/src/test/java/shop/CartTest.java",
        "shop.FlatTest, c/src/test/kotlin/FlatTest.kt",
        "tests.unit.test_cart#test_total, tests/unit/test_cart.py",
        "tests.unit.test_cart.TestEmpty#test_total, tests/unit/test_cart.py",
        "tests/unit/test_cart.py::test_total, tests/unit/test_cart.py",
        "example.org/shop/internal/pool#TestDrain, internal/pool/pool_test.go",
        "web/cart.spec.ts#adds up, web/cart.spec.ts",
        "other.CartTest, ''",
        "shop.UnknownTest, ''"
    })
    void findsTheFileOfATest(String test, String file) {
        assertThat(String.join(" ", FILES.filesOf(new TestName(test)))).isEqualTo(file);
    }
}
