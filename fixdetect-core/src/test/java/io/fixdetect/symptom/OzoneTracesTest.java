package io.fixdetect.symptom;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.SharedData;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    /** The dump's frames are indented with spaces, and the exception's own with a tab. */
    private static final Pattern CALLER_OF_WAIT = Pattern.compile(
            "\\tat \\S+\\.GenericTestUtils\\.waitFor\\(.*\\R\\tat (?!\\S+\\.waitFor\\()\\S+\\.(\\w+\\.[\\w$]+)\\(");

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

    @Test
    void theCountInTheFiguresIsTrue() {
        assertThat(keys(sample -> !sample.failure().trace().isEmpty())).hasSize(225);
    }

    @Test
    void eachWaitIsOneSymptomWhateverOtherThreadsWereDoing() {
        Map<String, Set<String>> keysByWait = new HashMap<>();
        for (Sample sample : SAMPLES) {
            Matcher wait = CALLER_OF_WAIT.matcher(sample.failure().trace());
            if (sample.says("Thread diagnostics") && wait.find()) {
                keysByWait
                        .computeIfAbsent(wait.group(1), unused -> new HashSet<>())
                        .add(sample.symptom().key());
            }
        }

        assertThat(keysByWait.values())
                .hasSizeGreaterThan(15)
                .doesNotHaveDuplicates()
                .allSatisfy(keys -> assertThat(keys).hasSize(1));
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
