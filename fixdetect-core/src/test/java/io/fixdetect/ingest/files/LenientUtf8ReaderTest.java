package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LenientUtf8ReaderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 4000, 100_000})
    void readsOfAnyLengthGiveTheSameText(int length) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int i = 0; i < 3000; i++) {
            bytes.writeBytes("a😀€b".getBytes(UTF_8));
            bytes.writeBytes("éé".getBytes("windows-1252"));
        }
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[length + 1];

        try (Reader reader = LenientUtf8Reader.of(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (int count = reader.read(buffer, 1, length); count >= 0; count = reader.read(buffer, 1, length)) {
                assertThat(count).isPositive();
                text.append(buffer, 1, count);
            }
        }

        assertThat(text.toString()).isEqualTo("a😀€béé".repeat(3000));
    }
}
