package io.fixdetect.ingest.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgedLaterTest {
    private static final String FAILS = "<errorDetails>busy</errorDetails>";
    private static final String FLAKES = "<flakyFailures><failure><message>busy</message></failure></flakyFailures>";

    @Test
    void aGateSeesNeitherTheFailuresNorTheFlakesOfAnotherBranch(@TempDir Path job) throws IOException {
        Path folder = Files.createDirectories(job.resolve("builds/1"));
        Files.writeString(folder.resolve("build.xml"), "<flow-build><result>SUCCESS</result></flow-build>");
        Files.writeString(
                folder.resolve("junitResult.xml"),
                "<result><suites>" + suite("Own", 5) + suite("Other", 9) + "</suites></result>");

        Build build = JenkinsBuilds.read(
                job, folder, new JenkinsBuilds.Known(true, cell -> List.of(), "9"::equals), warning -> {});

        assertThat(build.reports())
                .flatMap(report -> report.runs())
                .extracting(run -> run.test().value())
                .containsExactlyInAnyOrder("Own#passes", "Own#fails", "Own#flakes", "Other#passes");
    }

    private static String suite(String name, int step) {
        String test = "<case><className>" + name + "</className><testName>%s</testName>%s</case>";
        return "<suite><name>" + name + "</name><nodeId>" + step + "</nodeId><cases>" + test.formatted("passes", "")
                + test.formatted("fails", FAILS) + test.formatted("flakes", FLAKES) + "</cases></suite>";
    }
}
