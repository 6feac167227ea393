package io.fixdetect.ingest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipHistoryTest extends FolderHistoryTest {
    @Override
    Path pack(Path folder) throws IOException {
        return Fixtures.zip(folder, "./wrapper/");
    }

    @ParameterizedTest
    @CsvSource({"2000000000,unpacks to more than the limit", "5,larger than its zip declares"})
    void declaredSizesAreLimitedAndNotTrusted(int declaredSize, String problem) throws IOException {
        write("h/TEST-a.xml", Fixtures.suite(Fixtures.passed("x")));
        Path zip = pack(dir.resolve("h"));
        byte[] bytes = Files.readAllBytes(zip);
        int sizeInDirectory = new String(bytes, ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        ByteBuffer.wrap(bytes).putInt(sizeInDirectory, Integer.reverseBytes(declaredSize));

        assertRefused(Files.write(zip, bytes), "h.zip", problem);
    }

    @Test
    void deepFoldersAreRefused() throws IOException {
        write("h/r.xml", Fixtures.suite());

        assertRefused(Fixtures.zip(dir.resolve("h"), "a/".repeat(Limits.ZIP_FOLDER_DEPTH)), "deeper than the limit");
    }
}
