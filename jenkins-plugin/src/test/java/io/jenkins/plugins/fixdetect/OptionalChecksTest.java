package io.jenkins.plugins.fixdetect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jenkins.plugins.fixdetect.checks.GateReporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The JUnit plugin needs the Checks API plugin for now, so no Jenkins can be started without it. */
class OptionalChecksTest {
    @Test
    void onlyOneClassNamesTheChecksApi() throws Exception {
        Path classes = Path.of(GateReporter.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> naming = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                if (Files.readString(file, ISO_8859_1).contains("io/jenkins/plugins/checks/")) {
                    naming.add(file.getFileName().toString());
                }
            }
        }
        assertThat(naming).containsExactly("Checks.class");
    }
}
