package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static io.fixdetect.cli.Cli.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    @TempDir
    private Path folder;

    @Test
    void worksThroughALinkFromAnotherFolderAndPassesOnJavaOptions() throws Exception {
        Path link = Files.createSymbolicLink(
                folder.resolve("fd"), ROOT.resolve("fixdetect").toAbsolutePath());
        Cli.report(folder.resolve("my report.xml"), 2, 1);
        ProcessBuilder process =
                new ProcessBuilder(link.toString(), "analyze", "my report.xml").directory(folder.toFile());
        process.environment().put("JAVA_OPTS", "-Duser.language=tr -showversion");

        Cli call = Cli.finish(process).done();

        assertThat(call.out()).contains("1 passed, 1 failed");
        assertThat(call.err()).contains("Runtime Environment");
    }

    @Test
    void opensAPathWithAnAccentUnderALocaleThatIsNotInstalled() throws Exception {
        Cli.report(folder.resolve("report.xml"), 2, 1);
        String script = "name=$(printf 'r\\303\\251.xml') && cp report.xml \"$name\" && \"$0\" analyze \"$name\"; "
                + "status=$?; rm \"$name\"; exit $status";
        ProcessBuilder process =
                new ProcessBuilder("sh", "-c", script, ROOT.resolve("fixdetect").toString()).directory(folder.toFile());
        process.environment().keySet().removeIf(name -> name.startsWith("LC_"));
        process.environment().put("LANG", "xx_XX.UTF-8");

        assertThat(Cli.finish(process).done().out()).contains("1 passed, 1 failed");
    }

    @Test
    void twoMillionRowsFitASmallHeap() throws Exception {
        Path ozone = Path.of(System.getProperty("fixdetect.data"), "ci-history/ozone");
        assumeTrue(Files.exists(ozone), ozone + " is absent");
        ProcessBuilder process = Cli.launcher(
                "analyze",
                ozone.resolve("runs.csv.gz"),
                "--changes",
                ozone.resolve("changes.csv.gz"),
                "--format",
                "json");
        process.environment().put("JAVA_OPTS", "-Xmx256m");

        assertThat(Cli.finish(process).done().json().get("builds").intValue()).isEqualTo(3839);
    }

    @Test
    void rebuildsTheJarOfACheckoutOnceAfterASourceHasChanged() throws Exception {
        Path launcher =
                Files.copy(ROOT.resolve("fixdetect"), folder.resolve("fixdetect"), StandardCopyOption.COPY_ATTRIBUTES);
        Path source = folder.resolve("fixdetect-cli/src/main/A.java");
        Path jar = folder.resolve("fixdetect-cli/target/fixdetect.jar");
        for (Path file : List.of(
                source,
                jar,
                folder.resolve("pom.xml"),
                folder.resolve("fixdetect-cli/pom.xml"),
                folder.resolve("bin/mvn"),
                folder.resolve("bin/java"))) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, "#!/bin/sh\necho ran " + file.getFileName() + " >&2\n");
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
            }
        }
        ProcessBuilder process = new ProcessBuilder(launcher.toString());
        process.environment().put("JAVA_HOME", folder.toString());
        process.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));

        assertThat(Cli.finish(process).done().err()).isEqualTo("ran java\n");
        Files.setLastModifiedTime(source, FileTime.fromMillis(2_000_000));
        assertThat(Cli.finish(process).done().err()).endsWith("ran mvn\nran java\n");
        assertThat(Cli.finish(process).done().err()).isEqualTo("ran java\n");
    }

    @Test
    void theExitStatusReachesTheCaller() throws Exception {
        Path store = folder.resolve("ci.db");

        Cli gate = Cli.finish(
                Cli.launcher("record", "--store", store, "--build", 10, "--fail-on", "new", EXAMPLE.resolve("10")));

        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.err()).isEmpty();
        Cli.finish(Cli.launcher("analyze", folder.resolve("absent"))).assertRefused("absent");
    }
}
