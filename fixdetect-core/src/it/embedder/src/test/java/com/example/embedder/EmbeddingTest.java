package com.example.embedder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.fixdetect.FixDetector;
import io.fixdetect.model.StoreException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
    private static final Path ROOT = Path.of(System.getProperty("fixdetect.root"));
    private static final String JARS =
            System.getProperty("jdk.module.path") + File.pathSeparator + System.getProperty("java.class.path");

    @TempDir
    private Path folder;

    @Test
    void aModuleReadsReportsAndCsv() throws Exception {
        Path csv = Files.writeString(folder.resolve("runs.csv"), "build,test,outcome\n1,a.BTest#c,fail\n");

        assertEquals("io.fixdetect", FixDetector.class.getModule().getName());
        assertEquals(4, Tool.issuesOf(ROOT.resolve("examples/history")).size());
        assertEquals(1, Tool.issuesOf(csv).size());
    }

    @Test
    void theFirstProgramOfTheManualPrintsWhatThePageShows() throws Exception {
        Matcher example = Pattern.compile("(?s)```java\n(.*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/library.md")));
        assertTrue(example.find());
        Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process run = new ProcessBuilder(java, "-cp", JARS, source.toString())
                .directory(ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);

        assertEquals(0, run.waitFor(), output);
        assertEquals(example.group(2), output);
    }

    @Test
    void onlyTheLibrariesThatTheManualListsComeAlong() {
        List<String> libraries = Stream.of(JARS.split(File.pathSeparator))
                .map(jar -> Path.of(jar).getFileName().toString())
                .filter(jar ->
                        jar.endsWith(".jar") && !jar.matches("(junit|opentest4j|apiguardian|surefire|common-java5).*"))
                .map(jar -> jar.replaceFirst("-\\d.*", ""))
                .distinct()
                .sorted()
                .toList();

        assertEquals(
                List.of(
                        "RoaringBitmap",
                        "commons-dbutils",
                        "commons-io",
                        "commons-math3",
                        "fixdetect-core",
                        "jackson-annotations",
                        "jackson-core",
                        "jackson-databind",
                        "jackson-dataformat-csv",
                        "jspecify",
                        "stax2-api",
                        "woodstox-core"),
                libraries);
    }

    @Test
    void aStoreSaysWhichDependencyItNeeds() {
        StoreException refusal = assertThrows(StoreException.class, () -> FixDetector.stored(folder.resolve("ci.db")));

        assertTrue(refusal.getMessage().contains("org.xerial:sqlite-jdbc"), refusal.getMessage());
    }
}
