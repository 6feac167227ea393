package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** What every kind of history must do. */
public abstract class HistoryContract extends ReadingTest {
    public static final Instant TIME = Instant.parse("2024-05-01T12:00:00Z");
    public static final String MESSAGE = "expected <é>, \"got\" 3";
    public static final String TRACE = "java.lang.AssertionError\n\tat a.T.x(T.java:1)";

    /**
     * Writes builds, each of commit {@code c<id>} on {@code main} at {@link #TIME}. Each letter (P, F or S) is one attempt
     * of {@code a.T#x} that takes half a second; a failure has {@link #MESSAGE} and {@link #TRACE}.
     */
    protected abstract Path writeHistory(Map<Integer, String> attemptsByBuild) throws IOException;

    public static String escaped(String text) {
        return text.replace("<", "&lt;");
    }

    private List<Build> read(Map<Integer, String> attemptsByBuild) throws IOException {
        return history(writeHistory(new TreeMap<>(attemptsByBuild)));
    }

    @Test
    void buildsComeOldestFirstUnderTheirNumbers() throws IOException {
        List<Build> builds = read(Map.of(2, "F", 10, "P", 100, "S"));

        assertThat(builds).extracting(Build::id).containsExactly("2", "10", "100");
        assertThat(builds).extracting(Build::order).containsExactly(2L, 10L, 100L);
        assertThat(builds).flatMap(Fixtures::runs).containsExactly("a.T#x F", "a.T#x P", "a.T#x S");
        assertThat(builds).flatMap(Build::reports).allMatch(Report::complete);
        assertThat(warnings).isEmpty();
    }

    @Test
    void retriesAreAttemptsOfOneRun() throws IOException {
        Report report = read(Map.of(1, "FFP")).get(0).reports().get(0);

        assertThat(Fixtures.runs(report)).containsExactly("a.T#x FFP");
        assertThat(report.runs().get(0).duration()).contains(Duration.ofMillis(1500));
        assertThat(Fixtures.firstFailure(report)).isEqualTo(new Failure("", MESSAGE, TRACE));
    }

    @Test
    void aBuildKnowsItsCode() throws IOException {
        Build build = read(Map.of(7, "P")).get(0);

        assertThat(build.id()).isEqualTo("7");
        assertThat(build.commit()).contains("c7");
        assertThat(build.branch()).contains("main");
        assertThat(build.time()).contains(TIME);
    }

    @Test
    void whatTheConsumerThrowsIsNotTakenForBadInput() throws IOException {
        Path path = writeHistory(Map.of(1, "P"));
        RuntimeException stop = new IllegalStateException();

        assertThatThrownBy(() -> History.read(
                        path,
                        build -> {
                            throw stop;
                        },
                        warnings::add))
                .isSameAs(stop);
    }
}
