package io.fixdetect.polluters.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobsTest {
    @ParameterizedTest
    @CsvSource({
        "shop.Cart, shop.Cart, true",
        "shop.Cart, shop.Cart.items[0], true",
        "shop.Cart, shop.Cart$Line.count, true",
        "shop.Cart, shop.Carton.size, false",
        "shop.Cart.items, shop.Cart, false",
        "*.count, shop.Cart.count, true",
        "*.count, shop.Cart.counter, false",
        "shop.*Pool.size, shop.PoolOfPool.size, true",
        "file:target, file:target/a.txt, true"
    })
    void aPatternCoversAPathAndAllBelowIt(String pattern, String path, boolean covered) {
        assertThat(new Globs(List.of(pattern)).cover(path)).isEqualTo(covered);
    }
}
