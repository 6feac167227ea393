package io.fixdetect.ingest.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.TestId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolluterBaselineTest {
    private static final TestId TEST = new TestId("a.CartTest.adds");

    @TempDir
    private Path folder;

    private boolean accepts(String pattern, String root) throws IOException {
        Path csv = Files.writeString(folder.resolve("baseline.csv"), "test,root\n" + TEST.value() + "," + pattern);
        return PolluterBaseline.read(csv, warning -> {}).accepts(TEST, root);
    }

    @ParameterizedTest
    @CsvSource({
        "a.Cart.items, a.Cart.items, true",
        "a.Cart, a.Cart.items, false",
        "a.Cart.item., a.Cart.items, false",
        "*, a.Cart.items, true",
        "a.*, a.Cart.items, true",
        "b.*, a.Cart.items, false",
        "*.items, a.Cart.items, true",
        "*.item, a.Cart.items, false",
        "a*Cart*s, a.Cart.items, true",
        "*items*Cart*, a.Cart.items, false",
        "a.Cart.*.items, a.Cart.items, false",
        "*items*s, a.Cart.items, false"
    })
    void aStarStandsForAnyText(String pattern, String root, boolean accepted) throws IOException {
        assertThat(accepts(pattern, root)).isEqualTo(accepted);
    }

    @Test
    void takesThousandsOfStars() throws IOException {
        assertThat(accepts("a*".repeat(20_000), "a".repeat(20_000))).isTrue();
        assertThat(accepts("a*".repeat(20_000), "a".repeat(19_999))).isFalse();
    }
}
