package io.fixdetect.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.ReadingTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class DiskFileTest extends ReadingTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowedOnceAndNeverInCircles() throws IOException {
        write("h/1/r.xml", Fixtures.suite(Fixtures.passed("x")));
        write("elsewhere/r.xml", Fixtures.suite(Fixtures.failed("x")));
        Files.createSymbolicLink(dir.resolve("h/2"), dir.resolve("elsewhere"));
        Files.createSymbolicLink(dir.resolve("elsewhere/self"), dir.resolve("elsewhere"));
        Files.createSymbolicLink(dir.resolve("h/1/up"), dir);
        Files.createSymbolicLink(dir.resolve("h/latest"), dir.resolve("h/1"));
        Files.createSymbolicLink(dir.resolve("h/3"), dir.resolve("gone"));

        assertThat(history(dir.resolve("h"))).flatMap(Fixtures::runs).containsExactly("a.T#x P", "a.T#x F");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMissingPathIsNamed() {
        assertRefused(dir.resolve("absent"), "absent: no such file or folder");
    }
}
