package io.fixdetect.polluters;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.polluters.filter.HeapFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a runner's events, with a system property and a folder as the shared state. */
class PolluterDetectorTest {
    private static final String PROPERTY = "shop.open";

    @TempDir
    private Path reports;

    @TempDir
    private Path watched;

    private PolluterDetector detector;

    private interface Body {
        void run() throws IOException;
    }

    @BeforeEach
    void startAClass() throws ReflectiveOperationException {
        System.setProperty(PROPERTY, "yes");
        detector = new PolluterDetector(
                Jvm.WITHOUT_AGENT,
                new ClassWatcher(false),
                new AgentSettings(reports, new HeapFilter(List.of(), List.of()), List.of(watched), List.of()));
        detector.on(Hooks.Event.CLASS_STARTED, "shop.ATest");
    }

    @AfterEach
    void clearTheProperty() {
        System.clearProperty(PROPERTY);
    }

    private void test(String name, Body body) throws IOException {
        detector.on(Hooks.Event.TEST_STARTED, "shop.ATest#" + name);
        body.run();
        detector.on(Hooks.Event.TEST_FINISHED, "shop.ATest#" + name);
    }

    /** Ends the class, and returns the line of its report that has the property. */
    private String reported(String property) throws IOException {
        detector.on(Hooks.Event.CLASS_FINISHED, "shop.ATest");
        return Files.readAllLines(reports.resolve("POLLUTERS-shop.ATest.json")).stream()
                .filter(line -> line.startsWith('"' + property + '"'))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aTestThatLeavesAChangeIsAPolluterAndOneThatPutsItBackACleaner() throws IOException {
        test("reads", () -> {});
        test("closes", () -> System.setProperty(PROPERTY, "no"));
        test("opens", () -> System.setProperty(PROPERTY, "yes"));

        assertThat(reported("tests")).contains("#reads", "#closes", "#opens");
        assertThat(reported("polluters"))
                .contains("#closes", "System.properties[shop.open]")
                .doesNotContain("#reads", "#opens");
        assertThat(reported("cleaners")).contains("#opens").doesNotContain("#closes");
    }

    @Test
    void aFixtureThatIsTornDownIsNobodysFault() throws IOException {
        System.setProperty(PROPERTY, "no");
        test("reads", () -> {});
        System.setProperty(PROPERTY, "yes");

        assertThat(reported("polluters")).endsWith("[],");
    }

    @Test
    void aFixtureThatStaysIsTheFaultOfItsClass() throws IOException {
        System.setProperty(PROPERTY, "no");
        test("reads", () -> {});

        assertThat(reported("polluters")).contains("\"test\": \"shop.ATest\"").doesNotContain("#reads");
    }

    @Test
    void aFileIsSharedStateAndItsNameIsEscaped() throws IOException {
        test("writes", () -> Files.writeString(watched.resolve("a\"b.txt"), "abc"));

        assertThat(reported("polluters")).contains("#writes", "a\\u0022b.txt", "absent -> 3 bytes");
    }

    @Test
    void stopsWhenTestsRunInParallel() throws Exception {
        Thread other = new Thread(() -> detector.on(Hooks.Event.TEST_STARTED, "shop.ATest#second"));

        detector.on(Hooks.Event.TEST_STARTED, "shop.ATest#first");
        other.start();
        other.join();

        assertThat(reported("stopped")).contains("tests run in parallel");
    }
}
