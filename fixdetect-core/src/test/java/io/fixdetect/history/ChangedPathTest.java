package io.fixdetect.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ChangedPathTest {
    @Test
    void aPathOfVeryManyFoldersHasOnlyItsShortEndings() {
        List<String> endings =
                ChangedPath.of("a/".repeat(60_000) + "shop/Pool.java").endings();

        assertThat(endings).contains("shop.Pool", "Pool.java").hasSizeLessThan(2000);
    }
}
