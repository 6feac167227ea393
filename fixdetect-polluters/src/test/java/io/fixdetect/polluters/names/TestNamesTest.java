package io.fixdetect.polluters.names;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestNamesTest {
    @ParameterizedTest
    @CsvSource({
        "adds(shop.CartTest), shop.CartTest#adds",
        "adds[1: tea (green)](shop.CartTest), shop.CartTest#adds",
        "adds(3) [0](shop.CartTest$Inner), shop.CartTest$Inner#adds",
        "a suite, a suite"
    })
    void allInvocationsOfAJUnit4MethodAreOneTest(String displayName, String test) {
        assertThat(TestNames.ofJUnit4(displayName)).isEqualTo(test);
    }

    @Test
    void aKotlinMethodIsCutAsItsTestsNameIs() {
        String method = "starts the shop (with a sale)";

        assertThat(TestNames.ofJUnit4(method + "(shop.ShopTest)"))
                .isEqualTo("shop.ShopTest#" + TestNames.withoutArguments(method))
                .isEqualTo("shop.ShopTest#starts the shop");
    }

    @Test
    void aNestedClassBelongsToItsOuterOne() {
        assertThat(TestNames.topLevelClassOf("shop.CartTest$Empty$Again#costs$0"))
                .isEqualTo("shop.CartTest");
    }
}
