package io.fixdetect.ingest.jenkins;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.HistoryContract;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JenkinsJobTest extends HistoryContract {
    private static final String DECLARATION = "<?xml version='1.1' encoding='UTF-8'?>\n";
    private static final String FAILURE = "<errorStackTrace>trace</errorStackTrace>";

    @Override
    protected Path writeHistory(Map<Integer, String> attemptsByBuild) throws IOException {
        for (Map.Entry<Integer, String> build : attemptsByBuild.entrySet()) {
            String cases = build.getValue()
                    .chars()
                    .mapToObj(letter -> testCase(
                            "x",
                            switch (letter) {
                                case 'F' ->
                                    "<errorStackTrace>" + TRACE + "</errorStackTrace><errorDetails>" + escaped(MESSAGE)
                                            + "</errorDetails>";
                                default -> "<skipped>" + (letter == 'S') + "</skipped>";
                            }))
                    .collect(Collectors.joining());
            writeBuild("job/builds/" + build.getKey(), "c" + build.getKey(), "SUCCESS", cases);
        }
        write("job/builds/permalinks", "lastStableBuild 1");
        return dir.resolve("job");
    }

    private static String testCase(String name, String fields) {
        return "<case><duration>0.5</duration><className>a.T</className><testName>" + name + "</testName>" + fields
                + "</case>";
    }

    private void writeBuild(String folder, String commit, String result, String... suites) throws IOException {
        write(folder + "/build.xml", DECLARATION + """
                <flow-build plugin="workflow-job@1"><actions>
                  <hudson.plugins.git.util.BuildData plugin="git@5">
                    <buildsByBranchName>
                      <entry><hudson.plugins.git.util.Build><marked><sha1>old</sha1></marked></hudson.plugins.git.util.Build></entry>
                      <entry><hudson.plugins.git.util.Build>
                        <marked><sha1>%s</sha1><branches class="list"><hudson.plugins.git.Branch>
                          <sha1 reference="../../../sha1"/><name>refs/remotes/origin/main</name>
                        </hudson.plugins.git.Branch></branches></marked>
                        <revision reference="../marked"/>
                      </hudson.plugins.git.util.Build></entry>
                      <entry/>
                    </buildsByBranchName>
                    <lastBuild reference="../buildsByBranchName/entry[2]/hudson.plugins.git.util.Build"/>
                  </hudson.plugins.git.util.BuildData>
                </actions><timestamp>%d</timestamp><result>%s</result></flow-build>
                """.formatted(commit, TIME.toEpochMilli(), result));
        if (suites.length > 0) {
            String body = Stream.of(suites)
                    .map(cases -> "<suite><enclosingBlockNames><string>stage</string></enclosingBlockNames><cases>"
                            + cases + "</cases></suite>")
                    .collect(Collectors.joining());
            write(folder + "/junitResult.xml", DECLARATION + "<result><suites>" + body + "</suites></result>");
        }
    }

    private Report onlyReport(String... suites) throws IOException {
        writeBuild("job/builds/1", "c1", "UNSTABLE", suites);
        return history(dir.resolve("job/builds")).get(0).reports().get(0);
    }

    @Test
    void differentStepsAreNeverRetries() throws IOException {
        assertThat(Fixtures.runs(onlyReport(testCase("x", FAILURE), testCase("x", ""))))
                .containsExactly("a.T#x PF");
    }

    /** Each suite is published by a step of its own, whose ids count from 1. */
    private void writeSteps(String stage, String... suites) throws IOException {
        writeBuild("job/builds/1", "c1", "SUCCESS");
        StringBuilder xml = new StringBuilder();
        for (int step = 1; step <= suites.length; step++) {
            xml.append("<suite><nodeId>" + step + "</nodeId><enclosingBlockNames><string>Test</string><string>" + stage
                    + "</string></enclosingBlockNames><cases>" + suites[step - 1] + "</cases></suite>");
        }
        write("job/builds/1/junitResult.xml", DECLARATION + "<result><suites>" + xml + "</suites></result>");
    }

    private Report afterAttempts(String attempts, String... suites) throws IOException {
        writeSteps("All", suites);
        write("job/builds/1/fixdetect/attempts.properties", attempts);
        return history(dir.resolve("job")).get(0).reports().get(0);
    }

    @Test
    void theAttemptsOfABlockAreRetriesButTheStepsWithinOneAreNot() throws IOException {
        String fails = testCase("x", FAILURE);
        String passes = testCase("x", "");

        assertThat(Fixtures.runs(afterAttempts("1=7:9\n2=7:10", fails + testCase("y", FAILURE), passes)))
                .containsExactly("a.T#y F", "a.T#x FP");
        assertThat(Fixtures.runs(afterAttempts("1=7:9\n2=7:9", fails, passes))).containsExactly("a.T#x PF");
        assertThat(Fixtures.runs(afterAttempts("1=7:9\n2=8:10", fails, passes))).containsExactly("a.T#x PF");
        assertThat(Fixtures.runs(afterAttempts("1=2:3 4:5\n2=2:3 4:6\n3=2:7 8:9", fails, fails, passes)))
                .containsExactly("a.T#x FFP");
    }

    @Test
    void aLaterAttemptMakesUpForAFailedSetUpAndABrokenReport() throws IOException {
        String setUp = testCase("a.T", FAILURE).replace(">a.T</className>", ">&lt;init&gt;</className>");
        String broken = testCase("[failed-to-read]", FAILURE);

        Report report = afterAttempts("1=7:9\n2=7:10", setUp + broken, testCase("x", ""));

        assertThat(Fixtures.runs(report)).containsExactly("a.T FP", "a.T#x P");
        assertThat(report.complete()).isTrue();
        assertThat(afterAttempts("1=7:9\n2=7:10", testCase("x", ""), broken).complete())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "|| jdk=17,os=a, b",
                "matrix-cells.txt | joined | ''",
                "variant-stages.txt | jdk = .(..) | 17",
                "variant-stages.txt | Matrix() | ''"
            })
    void theCellOfADeclarativeMatrixIsAVariantUnlessTheJobSaysOtherwise(String note, String text, String variant)
            throws IOException {
        writeSteps("Matrix - os = 'a, b', jdk = '17'", testCase("x", ""));
        if (note != null) {
            write("job/fixdetect/" + note, text);
        }

        assertThat(history(dir.resolve("job")).get(0).reports())
                .map(Report::variant)
                .containsExactly(variant);
    }

    @Test
    void recordedRetriesAndSuiteErrorsAreKept() throws IOException {
        String retry = "<failure><message>m</message><type>E</type><stackTrace>t</stackTrace></failure>";
        Report report = onlyReport(testCase("x", "<flakyFailures>" + retry + "</flakyFailures>")
                + testCase("y", FAILURE + "<rerunFailures>" + retry + "</rerunFailures>")
                + testCase("a.T", FAILURE).replace(">a.T</className>", ">&lt;init&gt;</className>"));

        assertThat(Fixtures.runs(report)).containsExactly("a.T#x FP", "a.T#y FF", "a.T F");
        assertThat(Fixtures.firstFailure(report)).isEqualTo(new Failure("", "m", "t"));
    }

    @Test
    void controlCharactersAreRead() throws IOException {
        String output = "<stdout>" + "&#x0;".repeat(10_000) + "</stdout>";
        Report report = onlyReport(testCase("x", "<errorDetails>a&#x1b;b&#x0;c&#x0A;d</errorDetails>" + output));

        assertThat(Fixtures.firstFailure(report).message()).isEqualTo("a\033b\tc\nd");
        assertThat(report.complete()).isTrue();
    }

    @Test
    void aReportThatJenkinsCouldNotReadIsNoFailure() throws IOException {
        Report report = onlyReport(testCase("x", ""), testCase("[failed-to-read]", FAILURE));

        assertThat(Fixtures.runs(report)).containsExactly("a.T#x P");
        assertThat(report.complete()).isFalse();
        assertOneWarning("Jenkins could not read");
    }

    @Test
    void abortedRunningAndEmptyBuildsAreIncomplete() throws IOException {
        writeBuild("job/builds/1", "c", "FAILURE", testCase("x", ""));
        writeBuild("job/builds/2", "c", "ABORTED", testCase("x", ""));
        writeBuild("job/builds/3", "c", "FAILURE");
        writeBuild("job/builds/4", "c", "", testCase("x", ""));

        assertThat(history(dir.resolve("job")))
                .flatMap(Build::reports)
                .map(Report::complete)
                .containsExactly(true, false, false, false);
        assertThat(warnings.toString()).contains("still running", "without test results: 1");
    }

    @Test
    void theChangelogGivesParentsAndFiles() throws IOException {
        writeBuild("job/builds/1", "c1", "SUCCESS", testCase("x", ""));
        write("job/builds/1/changelog123.xml", """
                commit c1
                parent a1 b1

                    parent of nothing

                :100644 100644 11 22 R090\tOld.java\tNew.java
                commit a1
                parent 99
                :000000 100644 00 22 A\t"caf\\303\\251.txt"
                """);

        Build build = history(dir.resolve("job")).get(0);

        assertThat(build.parents()).containsExactly("a1", "b1");
        assertThat(build.changedFiles()).contains(List.of("Old.java", "New.java", "café.txt"));
    }

    @Test
    void theOldestCommitOfAShallowCloneKeepsItsMessageAndLeavesTheChangeUnknown() throws IOException {
        writeBuild("job/builds/1", "c1", "SUCCESS", testCase("x", ""));
        write("job/builds/1/changelog123.xml", """
                commit c1
                parent a1

                    Tidy

                :100644 100644 11 22 M\tCart.java
                commit a1
                parent\s

                    Lock the pool

                :000000 100644 00 22 A\tPool.java
                :000000 100644 00 22 A\tJenkinsfile
                """);

        Build build = history(dir.resolve("job")).get(0);

        assertThat(build.changedFiles()).isEmpty();
        assertThat(build.commits()).map(Commit::subject).containsExactly("Lock the pool", "Tidy");
        assertThat(Commit.pathsOf(build.commits())).containsExactly("Cart.java");
    }

    @Test
    void matrixCellsAreVariants() throws IOException {
        writeBuild("job/builds/1", "c1", "UNSTABLE");
        writeBuild("job/configurations/axis-jdk/17/axis-os/linux/builds/1", "c1", "SUCCESS", testCase("x", ""));
        writeBuild("job/configurations/axis-jdk/17/axis-os/mac%20os/builds/1", "c1", "ABORTED");

        List<Report> reports = history(dir.resolve("job")).get(0).reports();

        assertThat(reports).map(Report::variant).containsExactly("jdk=17,os=linux", "jdk=17,os=mac os");
        assertThat(reports).map(Report::complete).containsExactly(true, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "jobs", "jobs/app", "jobs/app/branches"})
    void aFolderOfJobsListsThem(String folder) throws IOException {
        writeBuild("jobs/app/branches/main/builds/1", "c1", "SUCCESS", testCase("x", ""));
        writeBuild("jobs/app/branches/dev/builds/1", "c1", "SUCCESS", testCase("x", ""));

        assertRefused(
                dir.resolve(folder),
                "name one of these job folders",
                dir.resolve("jobs/app/branches/main").toString());
    }
}
