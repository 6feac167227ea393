package io.fixdetect.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.SharedData;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Real failures of Apache Ozone whose traces show that they have one cause, or several. */
class OzoneTracesTest {
    private record Sample(String build, TestId test, Failure failure, Symptom symptom) {
        boolean says(String text) {
            return failure.trace().contains(text);
        }
    }

    private static final List<Sample> SAMPLES = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        History.read(
                SharedData.require("ci-history/ozone-traces/runs.csv.gz"),
                build -> build.reports().stream()
                        .flatMap(report -> report.runs().stream())
                        .forEach(run -> run.failures()
                                .forEach(failure -> SAMPLES.add(new Sample(
                                        build.id(), run.test(), failure, Symptoms.of(run.test(), failure))))),
                warning -> {});
    }

    private static Set<String> keys(Predicate<Sample> filter) {
        return SAMPLES.stream()
                .filter(filter)
                .map(sample -> sample.symptom().key())
                .collect(Collectors.toSet());
    }

    private static Set<String> keysOfWait(String method) {
        return keys(sample -> sample.says("Thread diagnostics")
                && sample.failure().type().endsWith("TimeoutException")
                && sample.says("\tat org.apache.hadoop.ozone." + method + "("));
    }

    @Test
    void eachWaitIsOneSymptomWhateverOtherThreadsWereDoing() {
        Set<String> cluster = keysOfWait("MiniOzoneClusterImpl.waitForClusterToBeReady");

        assertThat(cluster).hasSize(1);
        assertThat(keysOfWait("container.TestECContainerRecovery.waitForContainerCount"))
                .hasSize(1)
                .doesNotContainAnyElementsOf(cluster);
    }

    @Test
    void aClassWhoseSetUpAndTearDownFailIsOneSymptom() {
        assertThat(keys(sample -> sample.build().equals("1723") && sample.says("MultipleFailuresError")))
                .hasSize(1);
    }

    @Test
    void anInheritedTestIsOneSymptom() {
        assertThat(keys(sample -> sample.says("TestRootedOzoneFileSystem.testRenameToTrashEnabled(")))
                .hasSize(1);
    }

    @Test
    void anExceptionThatMovedIsOneSymptom() {
        assertThat(keys(sample -> sample.says("GroupMismatchException:") && sample.says(".removeGroup(")))
                .hasSize(1);
    }

    @Test
    void everyTraceHasAType() {
        assertThat(SAMPLES)
                .filteredOn(sample -> sample.says("\tat "))
                .isNotEmpty()
                .noneMatch(sample -> sample.symptom().type().isEmpty());
    }
}
