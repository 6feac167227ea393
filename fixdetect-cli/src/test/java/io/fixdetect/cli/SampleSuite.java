package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** One of the folders of sample tests, compiled. */
record SampleSuite(Path folder, Path classes, String classPath) {
    static final Path SOURCES = Cli.ROOT.resolve("fixdetect-cli/src/test/resources/polluters");
    static final String JUPITER = "junit-(jupiter|platform)|opentest4j|apiguardian";
    static final String LIBRARIES = JUPITER + "|mockito|byte-buddy|objenesis|jackson";
    static final String JUNIT_4 = "junit-4|hamcrest";

    /** The jars are those of this test's class path whose names start as given. */
    static SampleSuite of(String name, String jars, Path folder) throws IOException {
        String classPath = Builds.jars(jars).collect(Collectors.joining(File.pathSeparator));
        return new SampleSuite(folder, compile(name, classPath, folder.resolve("test classes é")), classPath);
    }

    /** Returns the folder of the classes. */
    static Path compile(String name, String classPath, Path classes) throws IOException {
        Files.createDirectories(classes);
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", classPath, "-d", classes.toString()));
        try (Stream<Path> sources = Files.list(SOURCES.resolve(name))) {
            sources.forEach(source -> arguments.add(source.toString()));
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    Cli polluters(Object... first) {
        return Cli.run(Stream.of(
                        Stream.of("polluters"),
                        Stream.of(first),
                        Stream.of(
                                "--classpath",
                                classPath,
                                "--scan",
                                classes,
                                "--dir",
                                folder,
                                "--jvm-arg=-XX:TieredStopAtLevel=1",
                                "--jvm-arg=-XX:+UseSerialGC"))
                .flatMap(words -> words)
                .toArray());
    }
}
