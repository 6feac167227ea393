package io.fixdetect.ingest.folders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.files.InputLimits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

        assertRefused(
                Fixtures.zip(dir.resolve("h"), "a/".repeat(InputLimits.ZIP_FOLDER_DEPTH + 1)), "deeper than the limit");
    }

    @Test
    void foldersAtTheLimitAreRead() throws IOException {
        write("h/r.xml", Fixtures.suite(Fixtures.passed("x")));

        assertThat(history(Fixtures.zip(dir.resolve("h"), "a/".repeat(InputLimits.ZIP_FOLDER_DEPTH))))
                .flatMap(Fixtures::runs)
                .containsExactly("a.T#x P");
    }

    @Test
    void aCommentInAnOldCodePageIsRead() throws IOException {
        assertThat(history(withComment(Charset.forName("IBM437"))))
                .flatMap(Fixtures::runs)
                .containsExactly("a.T#x P");
    }

    @Test
    void aCommentThatIsNotTheDeclaredUtf8IsRefused() throws IOException {
        Path zip = withComment(UTF_8);
        byte[] bytes = Files.readAllBytes(zip);
        bytes[new String(bytes, ISO_8859_1).lastIndexOf("caf") + 3] = (byte) 0xff;

        assertRefused(Files.write(zip, bytes), "h.zip", "damaged");
    }

    private Path withComment(Charset charset) throws IOException {
        Path zip = dir.resolve("h.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), charset)) {
            ZipEntry entry = new ZipEntry("TEST-a.xml");
            entry.setComment("café");
            out.putNextEntry(entry);
            out.write(Fixtures.suite(Fixtures.passed("x")).getBytes(UTF_8));
        }
        return zip;
    }
}
