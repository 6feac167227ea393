package io.fixdetect.polluters.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @Test
    void eachRowIsInTheFileAtOnceEvenIfATestHasInterruptedItsThread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("journal.csv");
        try (Journal journal = new Journal(file)) {
            journal.start("shop.ATest");
            Thread.currentThread().interrupt();
            journal.add("shop.ATest#a", "fail", new AssertionError("not \"tea\""));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(Files.readString(file))
                    .contains(
                            "\"1\",\"shop.ATest\",\"skip\"",
                            "\"1\",\"shop.ATest#a\",\"fail\",\"java.lang.AssertionError\",\"not \"\"tea\"\"\",");
        }
    }
}
