package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Real processes that are killed, run out of space, or write at the same time. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class DurabilityIT {
    private static final int TESTS = 20_000;

    @TempDir
    private Path folder;

    @TempDir
    private Path temporary;

    private Path store;
    private Path report;

    @BeforeEach
    void writeReport() throws IOException {
        store = folder.resolve("ci.db");
        report = Cli.report(folder.resolve("report.xml"), TESTS, 5);
    }

    @Test
    void aWriterKilledInMidTransactionLosesNothingAndLeavesABuildAndItsEventsWholeOrAbsent() throws Exception {
        Path journal = folder.resolve("ci.db-journal");
        Random random = new Random(1);
        int interrupted = 0;
        // Killed before its first commit, a store is an empty file, which cannot be asked for its builds.
        Cli.run("config", "--store", store, "--keep-builds", "all").done();
        for (int build = 1; build <= 10; build++) {
            // Each build opens one issue of its own, so that it has an event.
            Files.writeString(
                    report, Files.readString(report).replaceFirst("name='(t0|own\\d+)'", "name='own" + build + "'"));
            Process writer = record(build).start();
            // The journal exists exactly while a transaction has written something.
            while (writer.isAlive() && !Files.exists(journal)) {
                LockSupport.parkNanos(100_000);
            }
            writer.waitFor(build % 2 == 0 ? random.nextInt(500) : 0, TimeUnit.MILLISECONDS);
            boolean acknowledged = writer.destroyForcibly().waitFor() == 0;
            interrupted += Files.exists(journal) ? 1 : 0;

            int builds = wholeBuilds();
            assertThat(builds).isBetween(acknowledged ? build : build - 1, build);
            assertThat(Cli.json("log", "--store", store)
                            .get("announcements")
                            .valueStream()
                            .map(event -> event.get("build").asInt())
                            .distinct())
                    .containsExactlyElementsOf(
                            IntStream.rangeClosed(1, builds).boxed().toList());
            Cli.run("record", "--store", store, "--build", build, report).done();
        }

        assertThat(interrupted).isPositive();
        assertThat(temporary).isEmptyDirectory();
        assertThat(wholeBuilds()).isEqualTo(10);
    }

    @Test
    void writersAtTheSameTimeAllGetTheirTurnEvenOnANewStore() throws Exception {
        List<Process> writers = new ArrayList<>();
        for (int build = 6; build >= 1; build--) {
            writers.add(record(build).redirectError(Redirect.INHERIT).start());
        }

        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }
        assertThat(wholeBuilds()).isEqualTo(6);
        assertThat(Cli.json("status", "--store", store)
                        .at("/issues/0/firstFailedBuild")
                        .asString())
                .isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noexec", "size=100k", "ro"})
    void anUnusableTemporaryFolderIsNamedAndTheStoreIsNot(String mountOption) throws Exception {
        assumeMountNamespaces();
        Cli.run("record", "--store", store, "--build", 1, report).done();
        String script = """
                mount -t tmpfs -o "$3" none "$1" || exit 9
                TMPDIR=$1 exec "$0" status --store "$2"
                """;
        List<String> command = new ArrayList<>(List.of("unshare", "-rm", "sh", "-c", script));
        command.addAll(Cli.launcher(temporary, store, mountOption).command());

        Cli call = Cli.finish(new ProcessBuilder(command));

        call.assertRefused(temporary + ": ", "temporary folder", "TMPDIR");
        assertThat(call.err()).hasLineCount(1).doesNotContain("ci.db");
    }

    @Test
    void aZipInAZipIsNotLostToAnUnusableTemporaryFolder() throws Exception {
        Path builds = folder.resolve("builds.zip");
        try (ZipOutputStream outer = new ZipOutputStream(Files.newOutputStream(builds))) {
            outer.putNextEntry(new ZipEntry("1/report.xml"));
            Files.copy(report, outer);
            outer.putNextEntry(new ZipEntry("2.zip"));
            ZipOutputStream inner = new ZipOutputStream(outer);
            inner.putNextEntry(new ZipEntry("report.xml"));
            Files.copy(report, inner);
            inner.finish();
        }
        ProcessBuilder process = Cli.launcher("analyze", builds);
        process.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + temporary.resolve("absent"));

        Cli.finish(process).assertRefused("absent: this temporary folder", "2.zip", "TMPDIR");
    }

    private void assumeMountNamespaces() throws Exception {
        assumeTrue(
                Cli.finish(new ProcessBuilder("sh", "-c", "unshare -rm mount -t tmpfs none \"$0\"", folder.toString()))
                                .status()
                        == 0,
                "a small disk needs Linux's mount namespaces");
    }

    @Test
    void aFullDiskIsReportedAndChangesNothing() throws Exception {
        assumeMountNamespaces();
        Cli.run("record", "--store", store, "--build", 1, report).done();
        Path disk = Files.createDirectory(folder.resolve("disk"));
        Path larger = Cli.report(folder.resolve("larger.xml"), 2 * TESTS, 5);
        String script = """
                mount -t tmpfs -o size=$4 none "$1" && cp "$2" "$1" || exit 9
                "$0" record --store "$1/ci.db" --build 2 "$3"
                status=$?
                cp "$1"/* "$(dirname "$2")" && exit $status
                """;
        List<String> command = new ArrayList<>(List.of("unshare", "-rm", "sh", "-c", script));
        command.addAll(
                Cli.launcher(disk, store, larger, Files.size(store) + 100_000).command());

        Cli.finish(new ProcessBuilder(command)).assertRefused("ci.db", "full");

        assertThat(wholeBuilds()).isEqualTo(1);
        Cli.run("record", "--store", store, "--build", 2, report).done();
        assertThat(wholeBuilds()).isEqualTo(2);
    }

    private ProcessBuilder record(int build) {
        ProcessBuilder process = Cli.launcher("record", "--store", store, "--build", build, report);
        process.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        process.environment().put("TMPDIR", temporary.toString());
        return process.redirectOutput(Redirect.DISCARD);
    }

    private int wholeBuilds() {
        JsonNode status = Cli.json("status", "--store", store);
        int builds = status.get("builds").intValue();
        assertThat(status.at("/results/passed").intValue()).isEqualTo(builds * (TESTS - 5));
        assertThat(status.at("/results/failed").intValue()).isEqualTo(builds * 5);
        return builds;
    }
}
