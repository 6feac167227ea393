package io.fixdetect.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.JUnitException;

/** Real build tools, offline and set to start quickly. */
final class Builds {
    private Builds() {}

    static List<String> mavenCommand(String... arguments) {
        return Stream.concat(
                        Stream.of(
                                "mvn", "-B", "-q", "-o", "-Dmaven.repo.local=" + System.getProperty("localRepository")),
                        Stream.of(arguments))
                .toList();
    }

    static ProcessBuilder quick(ProcessBuilder process) {
        process.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return process;
    }

    static Cli maven(Path project, String... arguments) throws Exception {
        return Cli.finish(quick(new ProcessBuilder(mavenCommand(arguments))).directory(project.toFile()));
    }

    /** Skips the test where Gradle is not installed. */
    static Cli gradle(Path project, String... arguments) throws Exception {
        assumeTrue(
                Cli.finish(new ProcessBuilder("sh", "-c", "command -v gradle")).status() == 0,
                "gradle is not on the PATH");
        List<String> command = new ArrayList<>(List.of("gradle", "--offline", "--no-daemon", "-q"));
        command.addAll(List.of(arguments));
        return Cli.finish(new ProcessBuilder(command).directory(project.toFile()));
    }

    /** JUnit's jars, for a Gradle build that has no repository. */
    static String junitForGradle() {
        return jars(SampleSuite.JUPITER).collect(Collectors.joining("', '", "files('", "', '" + launcherJar() + "')"));
    }

    /** Those of this test's class path whose names start with a pattern. */
    static Stream<String> jars(String start) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.matches(".*/(" + start + ")[^/]*\\.jar"));
    }

    private static String launcherJar() {
        String version = JUnitException.class.getPackage().getImplementationVersion();
        return System.getProperty("localRepository") + "/org/junit/platform/junit-platform-launcher/" + version
                + "/junit-platform-launcher-" + version + ".jar";
    }
}
