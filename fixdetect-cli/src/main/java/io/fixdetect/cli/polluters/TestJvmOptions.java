package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.TimeSpans;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.ingest.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the polluter commands start the user's tests. */
final class TestJvmOptions {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");
    private static final String PROPERTY = "-Dfixdetect.polluters.";

    @Option(
            names = "--classpath",
            paramLabel = "CP",
            description = "The tests' whole class path, as for java; or @FILE for a file that holds it.")
    private @Nullable String classPath;

    @Option(names = "--scan", paramLabel = "DIR", description = "A folder of compiled tests. May be repeated.")
    private List<Path> scanned = new ArrayList<>();

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "For the tests' JVM, such as --jvm-arg=-Xmx2g. May be repeated.")
    private List<String> options = new ArrayList<>();

    @Option(
            names = "--java",
            paramLabel = "FILE",
            description = "The java to run them with, 17 or later (default: this one).")
    private @Nullable Path java;

    @Option(names = "--dir", paramLabel = "DIR", description = "Their working folder (default: this one).")
    private @Nullable Path folder;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Ends a JVM that takes longer, such as 90s (default: 30m).")
    private String timeout = "30m";

    @Option(names = "--log", paramLabel = "FILE", description = "Adds the tests' own output to this file.")
    private @Nullable Path log;

    @Option(
            names = "--watch",
            paramLabel = "DIR",
            description = "Also compares the files in this folder. May be repeated.")
    private List<Path> watched = new ArrayList<>();

    @Option(
            names = "--ignore",
            split = ",",
            paramLabel = "PATTERN",
            description = "Fields, classes or paths to pass over, such as com.acme.Metrics.*")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--include",
            split = ",",
            paramLabel = "PATTERN",
            description = "Fields or classes to compare, though ignored by default.")
    private List<String> included = new ArrayList<>();

    @Option(
            names = "--eager",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "PATTERNS",
            description = "Initialises the project's classes before the first test, and those of its jars that match.")
    private @Nullable String eager;

    TestJvm open(ScratchFolder scratch, Console console) throws IOException {
        if (classPath == null) {
            throw new UsageException("--classpath is needed: the tests' whole class path");
        }
        for (Path needed :
                Stream.concat(scanned.stream(), Stream.ofNullable(folder)).toList()) {
            if (!Files.isDirectory(needed)) {
                throw new InputException(needed.toString(), "no such folder");
            }
        }
        watched.stream()
                .filter(each -> !Files.isDirectory(each))
                .forEach(each -> console.warn(each + " is not a folder yet, but is watched"));
        return new TestJvm(
                new TestJvm.Setup(
                        ClassPath.parse(classPath, console::warn).with(scanned),
                        java == null ? Path.of(System.getProperty("java.home"), "bin", "java") : java.toAbsolutePath(),
                        options,
                        agentOptions(),
                        (folder == null ? Path.of("") : folder).toAbsolutePath(),
                        TimeSpans.parse(timeout),
                        Optional.ofNullable(log)),
                scratch,
                console::inform);
    }

    private List<String> agentOptions() {
        List<String> folders =
                watched.stream().map(each -> each.toAbsolutePath().toString()).toList();
        if (folders.stream().anyMatch(each -> each.contains(","))) {
            throw new UsageException("--watch cannot take a folder with a comma in its path");
        }
        return Map.of(
                        "watch",
                        folders,
                        "ignore",
                        ignored,
                        "include",
                        included,
                        "eager",
                        Stream.ofNullable(eager).toList())
                .entrySet()
                .stream()
                .filter(setting -> !setting.getValue().isEmpty())
                .map(setting -> PROPERTY + setting.getKey() + "=" + String.join(",", setting.getValue()))
                .sorted()
                .toList();
    }

    /** All classes of the scanned folders, sorted. The tests' JVM finds out which are tests. */
    List<String> classes() throws IOException {
        if (scanned.isEmpty()) {
            throw new UsageException("--scan is needed: the folder of compiled tests");
        }
        Set<String> classes = new TreeSet<>();
        for (Path each : scanned) {
            Path real = each.toRealPath();
            try (Stream<Path> files = Files.walk(real)) {
                files.map(file -> real.relativize(file).toString())
                        .filter(name -> name.endsWith(".class") && !name.contains("-") && !name.matches(".*\\$\\d.*"))
                        .forEach(name -> classes.add(
                                name.substring(0, name.lastIndexOf('.')).replace(File.separatorChar, '.')));
            }
        }
        if (classes.isEmpty()) {
            throw new InputException(scanned.get(0).toString(), "has no compiled classes");
        }
        return List.copyOf(classes);
    }

    /** Reports add a method's parameters and the number of its invocation. */
    static String methodOf(String test) {
        if (test.isBlank() || test.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException("'" + test + "' is not the name of a test");
        }
        return test.strip().replaceFirst("(#[^(\\[{]+)[(\\[{].*", "$1");
    }

    /** For a POSIX shell, in the same folder. */
    String commandToRun(List<String> tests) {
        List<String> words =
                new ArrayList<>(List.of("fixdetect", "polluters", "run", "--classpath", String.valueOf(classPath)));
        scanned.forEach(each -> words.addAll(List.of("--scan", each.toString())));
        options.forEach(option -> words.add("--jvm-arg=" + option));
        Optional.ofNullable(java).ifPresent(own -> words.addAll(List.of("--java", own.toString())));
        Optional.ofNullable(folder).ifPresent(own -> words.addAll(List.of("--dir", own.toString())));
        words.addAll(tests);
        return words.stream()
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
